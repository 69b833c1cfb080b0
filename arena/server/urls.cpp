#include "arena/server/urls.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/rfc/unreserved_chars.hpp>
#include <boost/url/url_view.hpp>
#include <sungka/error.hpp>

namespace sungka::arena {
namespace {

namespace urls = boost::urls;

/// curl sends an accent or a bracket in a query as it is typed, though a URL may not hold one.
constexpr urls::grammar::lut_chars allowed_in_target =
    urls::unreserved_chars + urls::grammar::lut_chars("!$&'()*+,;=:@/?%");

}  // namespace

bool read_target(std::string_view target, HttpRequest& request) {
    std::string encoded;
    for (const char& letter : target) {
        encoded +=
            allowed_in_target(letter) ? std::string(1, letter) : percent_encoded({&letter, 1});
    }
    const auto url = urls::parse_origin_form(encoded);
    if (!url) return false;
    for (const std::string& segment : url->segments()) request.path.push_back(segment);
    urls::encoding_opts form;
    form.space_as_plus = true;
    for (const auto& parameter : url->encoded_params())
        request.query[parameter.key.decode(form)] = parameter.value.decode(form);
    return true;
}

std::string percent_encoded(std::string_view text) {
    return urls::encode(text, urls::unreserved_chars);
}

PublicUrl PublicUrl::parse(const std::string& text) {
    const auto url = urls::parse_absolute_uri(text);
    const bool is_web =
        url && (url->scheme_id() == urls::scheme::http || url->scheme_id() == urls::scheme::https);
    if (!is_web || url->encoded_host().empty() || url->has_userinfo() || url->has_query() ||
        text.find(';') != std::string::npos) {
        throw InputError("it must be like https://example.edu/sungka/, not " + quote(text));
    }
    PublicUrl parsed{lower_case(std::string(url->encoded_origin())),
                     std::string(url->encoded_path())};
    if (!parsed.path.ends_with('/')) parsed.path += '/';
    for (const std::string& segment : url->segments()) {
        if (!segment.empty()) parsed.segments.push_back(segment);
    }
    return parsed;
}

}  // namespace sungka::arena
