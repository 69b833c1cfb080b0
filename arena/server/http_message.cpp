#include "arena/server/http_message.hpp"

#include "arena/server/urls.hpp"

namespace sungka::arena {

std::string_view HttpRequest::header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
}

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
    const auto found = query.find(name);
    return found == query.end() ? std::nullopt : std::optional(found->second);
}

HttpResponse json_response(const JsonObject& json, int status) {
    return {status, "application/json", json.line()};
}

HttpResponse error_response(int status, std::string_view cause) {
    return json_response(JsonObject().add("error", cause), status);
}

HttpResponse text_response(std::string text) {
    return {200, "text/plain; charset=utf-8", std::move(text)};
}

HttpResponse download_response(std::string_view filename, std::string bytes, std::string type) {
    return {200,
            std::move(type),
            std::move(bytes),
            {{"Content-Disposition", "attachment; filename*=UTF-8''" + percent_encoded(filename)}}};
}

}  // namespace sungka::arena
