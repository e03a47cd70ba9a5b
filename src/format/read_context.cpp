#include "life/format/read_context.hpp"

#include "life/core/quantities.hpp"
#include "life/format/text/directives.hpp"
#include "life/format/text/limits.hpp"
#include "life/format/text/lines.hpp"
#include "life/rule/table/marked_rule.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

namespace life {

ReadContext::ReadContext(std::string_view text, const ReadOptions& options)
    : text_(text), options_(options), next_check_(text.data())
{
}

Error ReadContext::fault(std::string_view at, std::string_view message) const
{
    return Error(message, place_in(text_, at, options_.source));
}

Error ReadContext::expected(std::string_view at, std::string_view what) const
{
    if (at.empty() || at[0] == '\n') {
        return fault(at, fmt::format("expected {}, found the end of the line", what));
    }
    const std::string_view found = first_character(at);
    const bool is_bad = encode_utf8(decode_utf8(found)) != found;
    return fault(at, fmt::format("expected {}, found '{}'{}", what, found,
                                 is_bad ? "; save the file as UTF-8" : ""));
}

void ReadContext::check_budget(std::string_view at)
{
    constexpr std::size_t bytes_between_checks = 1 << 14;
    const auto done = static_cast<std::size_t>(at.data() - text_.data());
    options_.budget.check();
    options_.budget.report(static_cast<double>(done) / static_cast<double>(text_.size()));
    next_check_ = text_.data() + std::min(done + bytes_between_checks, text_.size());
}

WidePoint ReadContext::take_point(std::string_view& text) const
{
    const auto take_coordinate = [&](std::string_view name) {
        skip_line_spaces(text);
        const std::string_view start = text;
        const std::optional<Wide> value = take_integer(text);
        if (!value) {
            throw expected(text, name);
        }
        if (!in_range(*value)) {
            throw fault(start,
                        "the coordinate is out of range, which ends 2^62 cells from the origin");
        }
        return *value;
    };
    const Wide x = take_coordinate("an x coordinate");
    take_prefix(text, ",");
    return {x, take_coordinate("a y coordinate")};
}

void ReadContext::expect_line_end(std::string_view rest) const
{
    skip_line_spaces(rest);
    if (!rest.empty()) {
        throw expected(rest, "the end of the line");
    }
}

void ReadContext::set_note(std::string& note, std::string_view text)
{
    if (note.empty()) {
        note = trimmed(text);
    } else {
        add_comment(text);
    }
}

void ReadContext::add_labelled_comment(std::string_view comment)
{
    if (file_.notes.name.empty() && take_prefix(comment, "name:")) {
        set_name(comment);
    } else if (file_.notes.author.empty() && take_prefix(comment, "author:")) {
        set_author(comment);
    } else {
        add_comment(comment);
    }
}

void ReadContext::add_comment(std::string_view comment)
{
    notes_size_ += 2 * sizeof(std::string) + comment.size();
    if (notes_size_ > text_limit(options_.memory_limit)) {
        throw memory_error("the comments", options_.memory_limit);
    }
    file_.notes.comments.emplace_back(comment);
}

void ReadContext::add_tagged_note(std::string_view line)
{
    const auto [tag, text] = split_tag(line);
    if (tag == 'N' || tag == 'n') {
        set_name(text);
    } else if (tag == 'O' || tag == 'o') {
        set_author(text);
    } else {
        add_comment(text);
    }
}

void ReadContext::read_xlife_line(std::string_view line)
{
    if (is_xlife_structure(line)) {
        throw fault(line, line[1] == 'I'
                              ? "Xlife's '#I' includes another pattern, and is not supported"
                              : "Xlife's '#B' to '#E' define a block for '#I' to include, and are "
                                "not supported");
    }
    // A bare '#R' gives no rule: in Xlife it opens a list of cells.
    if (const auto [tag, text] = split_directive(line); tag != 'R' && tag != 'r') {
        add_tagged_note(line);
    } else if (!text.empty()) {
        set_rule(text);
    }
}

void ReadContext::set_rule(std::string_view text, std::string_view written)
{
    const bool escaped = text.data() != written.data();
    const std::string_view all = trimmed(text);
    text = rule_at_front(all, *options_.rule_names);
    try {
        file_.world.rule = parse_rule(text, *options_.rule_names);
    } catch (const Error& error) {
        const bool in_rule_file = !error.place().source.empty() || error.place().line != 0;
        if (in_rule_file && !options_.rule) {
            throw;
        }
        const std::size_t column =
            in_rule_file ? 1 : std::max<std::size_t>(error.place().column, 1);
        refuse_rule(escaped ? written : text.substr(column - 1), error.what());
        return;
    }
    file_.has_rule = true;
    rule_unsupported_ = false;
    markings_ = has_markings(text) && file_.world.rule.cells().definition().empty();
    if (text.size() < all.size() && !std::exchange(warned_of_words_, true)) {
        warn(fmt::format("the rule was read as {}; {} after it was ignored",
                         file_.world.rule.name(), quoted_start(trimmed(all.substr(text.size())))));
    }
}

void ReadContext::refuse_rule(std::string_view at, std::string_view message)
{
    if (!options_.rule) {
        throw fault(at, message);
    }
    file_.has_rule = true;
    rule_unsupported_ = true;
}

bool ReadContext::multi_state() const
{
    const Rule& rule = file_.has_rule ? file_.world.rule : running_rule();
    return markings_ || rule_unsupported_ || rule.states() > 2;
}

void ReadContext::set_generation(std::string_view digits)
{
    digits = trimmed(digits);
    std::string plain(digits);
    std::erase(plain, ',');
    const std::optional<Count> generation = Count::parse(plain);
    if (!generation) {
        throw fault(digits, count_limit_fault(plain).value_or(
                                "the generation must be a whole number, not negative"));
    }
    file_.world.generation = *generation;
}

unsigned ReadContext::world_state(Wide state, std::string_view at)
{
    constexpr int marked_states = 26;
    const int states = markings_ ? marked_states : running_rule().states();
    if (state >= states) {
        throw fault(at, fmt::format("state {} is beyond the rule {}, whose last state is {}", state,
                                    running_rule().name(), states - 1));
    }
    if (markings_ && (!is_marked(running_rule()) || state >= running_rule().states())) {
        saw_boundary_state_ = saw_boundary_state_ || state == boundary_state;
        return static_cast<unsigned>(state % 2);
    }
    return static_cast<unsigned>(state);
}

std::size_t ReadContext::plane_count() const { return life::plane_count(running_rule().states()); }

void ReadContext::add_run(WidePoint start, Wide length, unsigned state, std::string_view at)
{
    if (length > max_live_run) {
        throw fault(at,
                    "a run of live cells is longer than the limit of " + count_text(max_live_run));
    }
    if (!in_range(start.x) || !in_range(start.x + length - 1) || !in_range(start.y)) {
        throw fault(at, range_error().what());
    }
    if (length > leaf_size) {
        options_.budget.check();
    }
    const auto add_to = [&](std::size_t plane) {
        PatternBuilder& bitmaps = builder(plane);
        if (length < LongRuns::shortest) {
            bitmaps.add_run(clamp_point(start), static_cast<std::uint64_t>(length));
        } else {
            long_runs_[plane].add(clamp_point(start), static_cast<Coord>(length));
        }
    };
    if (state == 1) {
        add_to(0);
    }
    for (unsigned digits = state - 1; digits != 0; digits &= digits - 1) {
        add_to(1 + std::countr_zero(digits));
    }
}

PatternBuilder& ReadContext::builder(std::size_t plane)
{
    while (builders_.size() <= plane) {
        builders_.emplace_back(options_.memory_limit / plane_count());
        long_runs_.emplace_back(options_.memory_limit / plane_count(), options_.budget);
    }
    return builders_[plane];
}

World& ReadContext::built_world()
{
    if (!builders_.empty()) {
        Planes planes;
        for (std::size_t plane = 0; plane < builders_.size(); ++plane) {
            planes.push_back(builders_[plane].build() | long_runs_[plane].build());
        }
        builders_.clear();
        long_runs_.clear();
        file_.world.cells = cells_from_planes(std::move(planes));
    }
    return file_.world;
}

void ReadContext::move_into_grid()
{
    World& world = file_.world;
    const Rect area = world.rule.grid.area();
    const std::optional<Rect> bounds = world.bounds();
    if (!bounds || area.contains(*bounds)) {
        return;
    }
    if (bounds->width() > area.width() || bounds->height() > area.height()) {
        throw Error(fmt::format("the pattern is {} and does not fit the grid of the rule {}",
                                dimensions(*bounds), world.rule.name()));
    }
    world = world.translated(WidePoint{} - widen(bounds->centre()));
    warn(fmt::format("the pattern was centred to fit the grid {}", world.rule.grid.suffix()));
}

PatternFile ReadContext::finish()
{
    World& world = built_world();
    const Rect area = world.rule.grid.area();
    if (const std::optional<Rect> bounds = world.bounds(); bounds && !area.contains(*bounds)) {
        world = world.cropped(area);
        warn(fmt::format("cells outside the grid {} were dropped", world.rule.grid.suffix()));
    }
    if (options_.rule) {
        world.rule = *options_.rule;
        move_into_grid();
    }
    if (saw_boundary_state_) {
        warn("cells of state 6 were read as dead; under History and Super they kill their "
             "neighbours");
    }
    return std::move(file_);
}

} // namespace life
