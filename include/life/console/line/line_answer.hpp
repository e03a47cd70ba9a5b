#pragma once

#include "life/console/display/page.hpp"

namespace life {

/// The one line that a coprocess prints for a line of input.
class LineAnswer {
public:
    /// A page without JSON is left out.
    void add_reply(const Page& page);
    /// Only the first is kept.
    void add_error(const Page& page);
    void finish();

private:
    /// What has not been printed yet. A long run's replies are printed as they come.
    std::string unprinted_ = R"({"replies":[)";
    bool has_replies_ = false;
    std::optional<std::string> error_;
};

} // namespace life
