# The C firmware for the micro:bit. See cortex-m0.cmake.
cmake_minimum_required(VERSION 3.21)
project(firmware C)

find_package(gridstone REQUIRED)

set(boards ${CMAKE_CURRENT_SOURCE_DIR}/boards)
add_executable(firmware.elf c/main.c boards/start.c boards/cortex-m0.c)
target_include_directories(firmware.elf PRIVATE boards)
target_compile_options(firmware.elf PRIVATE -Wall -Wextra -Werror)
target_link_libraries(firmware.elf PRIVATE gridstone::gridstone gcc)
target_link_options(firmware.elf PRIVATE -nostdlib "LINKER:--gc-sections,-T,${boards}/cortex-m0.ld,-T,${boards}/sections.ld")
