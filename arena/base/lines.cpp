#include "arena/base/lines.hpp"

#include <iconv.h>

#include <cstdint>
#include <memory>

#include <fmt/core.h>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "engine/text.hpp"
#include "protocol/line_buffer.hpp"

namespace sungka::arena {
namespace {

struct CloseConverter {
    void operator()(iconv_t converter) const { ::iconv_close(converter); }
};
using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, CloseConverter>;

Converter converter_from(const std::string& encoding) {
    iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) != -1) return Converter(converter);
    if (errno != EINVAL) throw_system_error("cannot convert from " + encoding, errno);
    throw InputError("there is no encoding " + quote(encoding) + ". iconv --list names them all");
}

}  // namespace

void for_each_line(const std::string& name, const TextSource& source, std::size_t longest_line,
                   const TextVisitor& take) {
    LineBuffer lines(longest_line);
    std::size_t number = 1;
    const auto take_whole_lines = [&](std::string_view piece) {
        lines.add(piece);
        try {
            for (auto line = lines.next_line();; line = lines.next_line(), ++number) {
                if (lines.take_overflow()) {
                    throw InputError(
                        fmt::format("the line is longer than {} KiB", longest_line / kibibyte));
                }
                if (!line) return;
                if (line->starts_with("\ufeff")) line->remove_prefix(3);
                take(*line);
            }
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}:{}: {}", name, number, error.what()));
        }
    };
    source(take_whole_lines);
    take_whole_lines("\n");
}

void read_decoded(const std::string& path, const std::string& encoding, const TextVisitor& take) {
    const Converter converter = converter_from(encoding);
    std::string bytes;  // keeps an incomplete character for the next piece
    std::string text(64 * kibibyte, '\0');
    std::size_t read = 0;
    const auto refuse = [&](std::size_t left) {
        throw InputError(fmt::format("{} is not in the encoding {}, from byte {}", path, encoding,
                                     read - left + 1));
    };
    read_in_pieces(path, [&](std::string_view piece) {
        bytes += piece;
        read += piece.size();
        char* in = bytes.data();
        std::size_t left = bytes.size();
        for (int error = E2BIG; error == E2BIG;) {
            char* out = text.data();
            std::size_t room = text.size();
            error = ::iconv(converter.get(), &in, &left, &out, &room) == SIZE_MAX ? errno : 0;
            take({text.data(), text.size() - room});
            if (error == EILSEQ) refuse(left);
        }
        bytes.erase(0, bytes.size() - left);
    });
    if (!bytes.empty()) refuse(bytes.size());
}

std::optional<std::string> decoded(std::string bytes, const std::string& encoding) {
    constexpr std::size_t longest_character = 4;
    std::string text(bytes.size() * longest_character, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    if (::iconv(converter_from(encoding).get(), &in, &left, &out, &room) == SIZE_MAX) {
        return std::nullopt;
    }
    text.resize(text.size() - room);
    return text;
}

}  // namespace sungka::arena
