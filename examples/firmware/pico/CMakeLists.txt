# cmake -S . -B build -DPICO_SDK_PATH=SDK -DGRIDSTONE=FOLDER, with the unpacked archive for thumbv6m-none-eabi.
cmake_minimum_required(VERSION 3.16)
include("${PICO_SDK_PATH}/pico_sdk_init.cmake")
project(table C CXX ASM)
pico_sdk_init()

add_executable(table main.c table.c)
set_source_files_properties(main.c table.c PROPERTIES COMPILE_OPTIONS "-Wall;-Wextra;-Werror")
target_include_directories(table PRIVATE "${GRIDSTONE}/include")
target_link_libraries(table pico_stdlib hardware_flash "${GRIDSTONE}/lib/libgridstone.a")
pico_add_extra_outputs(table)
