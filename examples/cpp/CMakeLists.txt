# cmake -S . -B build -DCMAKE_PREFIX_PATH=<the unpacked archive> && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(gridstone_cpp_examples CXX)
find_package(gridstone 0.1 REQUIRED)

foreach(program score problem)
  add_executable(${program} ${program}.cpp)
  target_compile_features(${program} PRIVATE cxx_std_17)
  target_link_libraries(${program} PRIVATE gridstone::gridstone)
endforeach()
