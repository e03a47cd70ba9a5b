#include "life/engine/engine.hpp"

#include "life/engine/hash_engine.hpp"

namespace life {

std::unique_ptr<Engine> make_engine(const EngineOptions& options)
{
    return make_hash_engine(options);
}

} // namespace life
