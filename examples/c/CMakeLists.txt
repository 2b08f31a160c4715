# cmake -S . -B build -DCMAKE_PREFIX_PATH=<the unpacked archive> && cmake --build build
cmake_minimum_required(VERSION 3.16)
project(gridstone_c_examples C)
find_package(gridstone 0.1 REQUIRED)

set(programs first play)
if(UNIX)
  list(APPEND programs client)
endif()

foreach(program ${programs})
  add_executable(${program} ${program}.c)
  target_link_libraries(${program} PRIVATE gridstone::gridstone)
endforeach()
