#pragma once

#include "test/support/transcript.hpp"

#include <nlohmann/json.hpp>

namespace life {

struct JsonTranscript : Transcript {
    nlohmann::json latest;

    Surface surface() const override { return {.json = true}; }
    void present(Reply reply, Context& context) override
    {
        if (const std::string text = printout_of(reply, context).page.json; !text.empty()) {
            latest = nlohmann::json::parse(text);
        }
    }
};

} // namespace life
