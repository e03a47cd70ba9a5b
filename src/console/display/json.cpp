#include "life/console/display/json.hpp"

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

JsonObject& JsonObject::count_if_any(std::string_view key, const std::optional<Count>& value)
{
    return value ? count(key, *value) : *this;
}

JsonObject box_json(const Rect& box)
{
    JsonObject json;
    json.integer("x", box.left).integer("y", box.top);
    return json.count("width", box.width()).count("height", box.height());
}

JsonObject& JsonObject::box(std::string_view key, const std::optional<Rect>& value)
{
    return raw(key, value ? box_json(*value).str() : "null");
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json)
{
    members_ += members_.empty() ? "\"" : ",\"";
    members_.append(key).append("\":").append(json);
    return *this;
}

} // namespace life
