#pragma once

#include "life/analysis/reactions/future.hpp"
#include "life/console/scene.hpp"
#include "life/tui/worker.hpp"

namespace life {

/// What the board would become, as cells and in words.
struct PreviewedBoard {
    Pattern cells;
    std::string text;
};

/// Works out, on another thread, what dropping the floating piece or flipping the cell at the
/// cursor would lead to. Work that the next key makes pointless is cancelled.
class ReactionPreview {
public:
    ReactionPreview(const EngineOptions& options, std::function<void()> on_done)
        : options_(options), worker_(std::move(on_done))
    {
    }

    /// It never waits. `on_done` tells when to ask again.
    PreviewedBoard of(const Scene& scene);
    bool busy() const { return worker_.busy(); }

private:
    /// All that the answer depends on.
    struct Subject {
        std::uint64_t revision;
        Point cursor;
        std::optional<std::pair<Cells, Rect>> piece;
        PasteMode paste;
        unsigned pen;
        /// A piece has just landed at the cursor, so preview the board as it is, with no cell
        /// flipped.
        bool as_it_stands = false;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void start(const Scene& scene, const Subject& subject);

    EngineOptions options_;
    /// What the worker was last given, unless it was cancelled.
    std::optional<Subject> subject_;
    /// The subject of the latest call to of().
    Subject latest_{};
    /// The board's own future, which is reused until the game's revision changes.
    std::unique_ptr<UndisturbedFuture> board_;
    std::uint64_t board_revision_ = 0;
    PreviewedBoard answer_;
    /// The last answer stays for a moment, so that the board does not flicker between keys.
    PreviewedBoard shown_;
    Worker worker_;
};

} // namespace life
