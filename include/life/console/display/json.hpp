#pragma once

#include "life/core/count.hpp"
#include "life/core/geometry.hpp"

#include <string>

namespace life {

/// Builds one line of JSON. A nlohmann::json would turn a Count past 2^64 into a double, and counts
/// must keep every digit.
class JsonObject {
public:
    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& count(std::string_view key, const Count& value)
    {
        return raw(key, value.to_string());
    }
    JsonObject& integer(std::string_view key, Coord value)
    {
        return raw(key, std::to_string(value));
    }
    JsonObject& flag(std::string_view key, bool value)
    {
        return raw(key, value ? "true" : "false");
    }
    JsonObject& box(std::string_view key, const std::optional<Rect>& value);
    // These leave the key out if the value is empty, or false.
    JsonObject& text_if_any(std::string_view key, std::string_view value);
    JsonObject& count_if_any(std::string_view key, const std::optional<Count>& value);
    JsonObject& flag_if_set(std::string_view key, bool value)
    {
        return value ? flag(key, true) : *this;
    }
    JsonObject& raw(std::string_view key, std::string_view json);

    /// `encode` gives each item's JSON, as text or as a JsonObject.
    template <class Items, class Encode>
    JsonObject& list(std::string_view key, const Items& items, Encode encode)
    {
        std::string elements;
        for (const auto& item : items) {
            elements += elements.empty() ? "" : ",";
            elements += std::string(encode(item));
        }
        return raw(key, '[' + elements + ']');
    }

    std::string str() const { return '{' + members_ + '}'; }
    explicit operator std::string() const { return str(); }

private:
    std::string members_;
};

JsonObject box_json(const Rect& box);
/// The text in quotes, with everything but printable ASCII escaped.
std::string json_string(std::string_view text);

} // namespace life
