// SQLite can load extensions, for which a static program would need the host's C library. None is
// ever asked for, so this leaves the loader out.

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker names it.
extern "C" void* __wrap_dlopen(const char* /*file*/, int /*mode*/) { return nullptr; }
