#include "life/format/archive/zip_archive.hpp"

#include "life/core/error.hpp"
#include "life/core/text.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <set>

namespace life {
namespace {

/// Calls a function of the C library on a locale when it goes out of scope.
using LocaleGuard = std::unique_ptr<std::remove_pointer_t<locale_t>, void (*)(locale_t)>;

Error damaged_zip(std::string_view reason)
{
    return Error(fmt::format("damaged zip archive: {}", reason));
}

/// libarchive describes the member that it has come to as, for example, "ZIP 2.0 (deflation)".
std::string packing_method(archive* reader)
{
    const std::string_view description = archive_format_name(reader);
    const std::string_view method = description.substr(description.find('(') + 1);
    return std::string(method.substr(0, method.find(')')));
}

} // namespace

bool is_zip(std::string_view bytes)
{
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

ZipArchive::ZipArchive(std::string_view bytes, const Budget& budget)
    : bytes_(bytes), budget_(budget), reader_(nullptr, archive_read_free)
{
    // An empty archive is only its closing record, which libarchive would report as damage.
    if (bytes.starts_with("PK\x05\x06")) {
        return;
    }
    // libarchive drops a name that the locale cannot encode, so this thread uses UTF-8 meanwhile.
    const LocaleGuard utf8(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr), freelocale);
    const LocaleGuard restore(uselocale(utf8.get()), [](locale_t before) { uselocale(before); });
    std::set<std::string> garbled_names;
    rewind();
    while (archive_entry* entry = next_entry()) {
        constexpr std::size_t max_members = 100'000;
        if (entries_read_ > max_members) {
            throw Error(fmt::format("a zip archive may hold {} files at most",
                                    grouped(std::to_string(max_members))));
        }
        const char* const spelled = archive_entry_pathname(entry);
        std::string name = spelled != nullptr ? spelled : fmt::format("unnamed-{}", entries_read_);
        // Some archivers on Windows separate folders with backslashes.
        std::ranges::replace(name, '\\', '/');
        // A name that ends in '/' marks a folder, but one with content is really a file.
        if (name.ends_with('/') && archive_entry_size(entry) != 0) {
            name.pop_back();
        }
        name = printable(name);
        // Names that are not UTF-8 may come out alike, so a repeated one gets a number. Folders and
        // hidden files get none, since they would then look like patterns.
        const std::size_t last_name = name.rfind('/') + 1;
        if (name.find("\ufffd") != std::string::npos && !name.ends_with('/') &&
            name[last_name] != '.' && !garbled_names.insert(name).second) {
            name.insert(last_name, fmt::format("{}-", entries_read_));
        }
        members_.push_back({std::move(name), static_cast<std::uint64_t>(archive_entry_size(entry)),
                            archive_entry_is_encrypted(entry) != 0, members_.size()});
    }
}

void ZipArchive::rewind()
{
    reader_.reset(archive_read_new());
    entries_read_ = 0;
    if (!reader_ || archive_read_support_format_zip_seekable(reader_.get()) != ARCHIVE_OK) {
        throw std::bad_alloc();
    }
    if (archive_read_open_memory(reader_.get(), bytes_.data(), bytes_.size()) != ARCHIVE_OK) {
        throw damaged_zip("its list of files is missing, so it may have been cut short");
    }
}

archive_entry* ZipArchive::next_entry()
{
    budget_.check();
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(reader_.get(), &entry);
    if (status < ARCHIVE_WARN) {
        throw damaged_zip("its list of files cannot be read");
    }
    ++entries_read_;
    return status == ARCHIVE_EOF ? nullptr : entry;
}

std::string ZipArchive::inflated(const Member& member, std::size_t limit)
{
    if (member.encrypted) {
        throw Error(fmt::format("{} in the zip archive is locked with a password", member.name));
    }
    if (member.size > limit) {
        throw Error(fmt::format("{} in the zip archive inflates past the limit of {}", member.name,
                                size_text(limit)));
    }
    if (entries_read_ > member.index) {
        rewind();
    }
    while (entries_read_ <= member.index) {
        next_entry();
    }
    constexpr std::array methods{"uncompressed", "deflation", "bzip", "lzma", "xz", "zstd"};
    if (const std::string method = packing_method(reader_.get());
        std::ranges::count(methods, method) == 0) {
        throw Error(fmt::format("{} in the zip archive is packed by a method that is not supported "
                                "({}); unzip it first",
                                member.name, method));
    }
    std::string text;
    std::array<char, 1 << 16> chunk{};
    la_ssize_t length = 0;
    // The stated size may be false, so nothing is reserved for it, and reading stops once it is
    // passed.
    while (text.size() <= member.size &&
           (length = archive_read_data(reader_.get(), chunk.data(), chunk.size())) > 0) {
        budget_.check();
        text.append(chunk.data(), length);
    }
    if (length != 0 || text.size() != member.size) {
        // libarchive reads no further after damage, so start it again for the other members.
        rewind();
        throw damaged_zip(member.name + " does not match its size and checksum");
    }
    return text;
}

} // namespace life
