#include "life/console/display/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace life {

std::string json_string(std::string_view text)
{
    return nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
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
