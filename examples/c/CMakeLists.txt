# cmake -S . -B build -DCMAKE_PREFIX_PATH=<the unpacked archive> && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(gridstone_c_examples C)
find_package(gridstone 0.1 REQUIRED)

foreach(program first play)
  add_executable(${program} ${program}.c)
  target_link_libraries(${program} PRIVATE gridstone::gridstone)
endforeach()
