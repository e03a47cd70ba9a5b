#include "life/console/display/page.hpp"

#include "life/core/text.hpp"

namespace life {

Page Page::saying(std::string_view text)
{
    Page page;
    for (const std::string_view line : split(text, '\n')) {
        page.add({DisplayStyle::plain(line)});
    }
    return page;
}

void Page::add(Line line, Command command)
{
    blocks.push_back({{std::move(line)}, std::move(command)});
}

void Page::add_text(std::string_view text, int width)
{
    for (const std::string& line : wrapped(printable(text), width)) {
        add({{line}});
    }
}

void Page::add_heading(const DisplayStyle& look, std::string_view text)
{
    if (!blocks.empty()) {
        add({});
    }
    add({look.heading(text)});
}

std::vector<Line> Page::lines() const
{
    std::vector<Line> all;
    for (const Block& block : blocks) {
        all.insert(all.end(), block.lines.begin(), block.lines.end());
    }
    return all;
}

} // namespace life
