#pragma once

#include "life/engine/tile/tile_map.hpp"
#include "life/system/thread_pool.hpp"
#include "life/world/world.hpp"

namespace life {

/// Turns tiles into patterns. A snapshot starts from the last one of the same side, and replaces
/// only the leaves of tiles written since. So sleeping tiles cost neither time nor memory.
class Snapshots {
public:
    Snapshots(TileMap& map, ThreadPool& pool) : map_(map), pool_(pool) {}

    /// Call with the planes that the map loads.
    void reset(const Planes& planes);
    /// The planes of the present.
    const Planes& take();

private:
    struct SavedPlanes {
        Planes planes;
        /// As when `planes` were taken. A freed chunk loses Chunk::dirty, which forces a rebuild.
        std::uint64_t chunks_freed = 0;
    };

    TileMap& map_;
    ThreadPool& pool_;
    std::array<SavedPlanes, 2> sides_;
};

} // namespace life
