# Links the example of the ESP-IDF component in COMPONENT for RISC-V, without ESP-IDF.
cmake_minimum_required(VERSION 3.16)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS "--target=riscv32-unknown-elf -march=rv32imc -mno-relax -Wall -Wextra -Werror -isystem /usr/include/newlib")
project(stand_in C)

macro(idf_component_register keyword folder)
  set(COMPONENT_LIB gridstone)
  add_library(gridstone INTERFACE)
  target_include_directories(gridstone INTERFACE ${folder})
endmacro()

add_subdirectory("${COMPONENT}" gridstone)
add_executable(first "${COMPONENT}/examples/first/main/main.c")
target_link_libraries(first gridstone -nostdlib -fuse-ld=lld -Wl,--gc-sections,-e,app_main,--defsym,puts=0)
