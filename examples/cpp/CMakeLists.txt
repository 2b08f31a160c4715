# cmake -S . -B build -DCMAKE_PREFIX_PATH=<the unpacked archive> && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(gridstone_cpp_example CXX)
find_package(gridstone 0.1 REQUIRED)

add_executable(score score.cpp)
target_compile_features(score PRIVATE cxx_std_17)
target_link_libraries(score PRIVATE gridstone::gridstone)
