#include "life/console/display/json.hpp"

#include "life/core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace life {

std::string json_string(std::string_view text)
{
    std::string json = "\"";
    while (true) {
        // Our output spells these by number, as "\u000a", where the library would write "\n".
        const std::string_view part = text.substr(0, text.find_first_of("\b\t\n\f\r"));
        const std::string ascii =
            nlohmann::json(encode_utf8(decode_utf8(part))).dump(-1, ' ', true);
        json.append(ascii, 1, ascii.size() - 2);
        if (part.size() == text.size()) {
            return json + '"';
        }
        json += fmt::format("\\u{:04x}", int{text[part.size()]});
        text.remove_prefix(part.size() + 1);
    }
}

JsonObject& JsonObject::text(std::string_view key, std::string_view value)
{
    return raw(key, json_string(value));
}

JsonObject& JsonObject::text_if_any(std::string_view key, std::string_view value)
{
    return value.empty() ? *this : text(key, value);
}

JsonObject& JsonObject::box(std::string_view key, const std::optional<Rect>& value)
{
    if (!value) {
        return raw(key, "null");
    }
    return raw(key, fmt::format(R"({{"x":{},"y":{},"width":{},"height":{}}})", value->left,
                                value->top, value->width(), value->height()));
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json)
{
    members_ += members_.empty() ? "\"" : ",\"";
    members_.append(key).append("\":").append(json);
    return *this;
}

} // namespace life
