/// libFuzzer's entry point. Each target defines `fuzz`, which may refuse its text but nothing
/// worse.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include <sungka/error.hpp>

inline void require(bool holds) {
    if (!holds) std::abort();
}

/// What was accepted must be written in a form that reads back the same.
template <class Value, class Read>
void require_round_trip(const Value& value, Read read_back) {
    try {
        require(read_back() == value);
    } catch (const sungka::InputError&) {
        std::abort();
    }
}

void fuzz(std::string_view text);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        fuzz({reinterpret_cast<const char*>(bytes), size});
    } catch (const sungka::InputError& error) {
        require(std::string_view(error.what()).find('\n') == std::string_view::npos);
    }
    return 0;
}
