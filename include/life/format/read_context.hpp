#pragma once

#include "life/core/error.hpp"
#include "life/core/pattern/builder.hpp"
#include "life/format/file_format.hpp"
#include "life/format/long_runs.hpp"
#include "life/world/cell_planes.hpp"

#include <string_view>
#include <vector>

namespace life {

/// The state of reading one file. A format's reader reports cells, notes, the rule and faults to
/// it. Each `at`, and any other view that may be blamed for a fault, must point into the text,
/// since its address gives the line and column.
class ReadContext {
public:
    ReadContext(std::string_view text, const ReadOptions& options);

    const ReadOptions& options() const { return options_; }

    Error fault(std::string_view at, std::string_view message) const;
    /// "expected WHAT, found" and the character at the front of `at`.
    Error expected(std::string_view at, std::string_view what) const;
    void warn(std::string warning) { file_.warnings.push_back(std::move(warning)); }
    /// Call often. Now and then reports progress, and throws Cancelled if the budget is spent.
    void pace(std::string_view at)
    {
        if (at.data() >= next_check_) {
            check_budget(at);
        }
    }

    /// Removes a pair of coordinates from the front of `text`.
    WidePoint take_point(std::string_view& text) const;
    /// Throws Error unless only spaces are left.
    void expect_line_end(std::string_view rest) const;

    void set_name(std::string_view name) { set_note(file_.notes.name, name); }
    void set_author(std::string_view author) { set_note(file_.notes.author, author); }
    /// For formats with only one kind of comment. A comment that starts with "Name:" or "Author:"
    /// sets that note instead.
    void add_labelled_comment(std::string_view comment);
    void add_comment(std::string_view comment);
    /// A line that starts with '#': #N is the name, #O the author, and the others are comments.
    void add_tagged_note(std::string_view line);
    /// The same, but #R gives the rule. Throws Error for a line with which Xlife builds a pattern
    /// from others.
    void read_xlife_line(std::string_view line);

    /// Words after the rule are ignored, with a warning.
    void set_rule(std::string_view text) { set_rule(text, text); }
    /// For a rule that the file spells another way, as with escapes. `written` is its place there.
    void set_rule(std::string_view text, std::string_view written);
    /// Throws Error for a rule that cannot be run, unless ReadOptions::rule replaces it anyway.
    void refuse_rule(std::string_view at, std::string_view message);
    void set_grid(const Grid& grid) { file_.world.rule.grid = grid; }
    const Rule& running_rule() const { return options_.rule ? *options_.rule : file_.world.rule; }
    bool has_rule() const { return file_.has_rule; }
    /// The grid that the file names, whatever rule is to run.
    const Grid& grid() const { return file_.world.rule.grid; }
    /// Whether the cells were written for a rule with more states than two.
    bool multi_state() const;
    void set_generation(std::string_view digits);

    /// Converts a state in the file to one of the running rule, which differs only if the file's
    /// History or Super markings are dropped. Throws Error if the rule has no such state.
    unsigned world_state(Wide state, std::string_view at);
    /// How many bit planes hold the world's states. See cell_planes.hpp.
    std::size_t plane_count() const;
    /// Adds `length` cells of a world state, from `start` eastwards.
    void add_run(WidePoint start, Wide length, unsigned state, std::string_view at);
    PatternBuilder& builder(std::size_t plane);
    /// The cells so far, which a reader may move or replace.
    World& built_world();

    PatternFile finish();

private:
    void check_budget(std::string_view at);
    /// A second name or author becomes a comment.
    void set_note(std::string& note, std::string_view text);
    void move_into_grid();

    std::string_view text_;
    const ReadOptions& options_;
    const char* next_check_;
    PatternFile file_;
    std::vector<PatternBuilder> builders_;
    std::vector<LongRuns> long_runs_;
    std::size_t notes_size_ = 0;
    bool markings_ = false;
    bool warned_of_words_ = false;
    bool rule_unsupported_ = false;
    bool saw_boundary_state_ = false;
};

} // namespace life
