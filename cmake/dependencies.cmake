# scripts/common.sh lists the Debian packages that provide these.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem)
if(WIN32)
  find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS nowide)
endif()
find_package(TBB 2021 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(tomlplusplus 3 REQUIRED)
# Only to check UTF-8, for which utf8proc and RapidJSON would add over a fifth to the linting of KIF.
find_package(simdjson REQUIRED)
# For zips too: libzip reads nothing from one that was cut short.
find_package(LibArchive REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
find_path(MUSTACHE_INCLUDE_DIR kainjow/mustache.hpp REQUIRED)
