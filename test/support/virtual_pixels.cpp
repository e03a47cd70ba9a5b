#include "test/support/virtual_pixels.hpp"

#include "life/core/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <fmt/format.h>
#include <png.h>
#include <stdexcept>
#include <utility>

namespace life {
namespace {

// Those of `xterm -ti vt340`.
constexpr int sixel_registers = 16;
constexpr int largest_sixel = 1000;

void require_of_picture(bool condition, const char* what)
{
    if (!condition) {
        throw std::runtime_error(std::string("a picture must ") + what);
    }
}

/// Takes "1;2;3" from the front.
std::vector<int> take_numbers(std::string_view& data)
{
    std::vector<int> numbers;
    do {
        data.remove_prefix(numbers.empty() ? 0 : 1);
        data.remove_prefix(std::from_chars(data.begin(), data.end(), numbers.emplace_back()).ptr -
                           data.begin());
    } while (data.starts_with(';'));
    return numbers;
}

std::string from_base64(std::string_view digits)
{
    std::array<int, 256> values{};
    values.fill(-1);
    for (int value = 0; value < 64; ++value) {
        values[base64_digits[value]] = value;
    }
    require_of_picture(digits.size() % 4 == 0, "be padded");
    std::string bytes;
    unsigned bits = 0;
    int held = 0;
    for (const unsigned char digit : digits.substr(0, digits.find('='))) {
        require_of_picture(values[digit] >= 0, "be in base 64");
        bits = bits << 6 | values[digit];
        held += 6;
        if (held >= 8) {
            bytes += static_cast<char>(bits >> (held -= 8));
        }
    }
    return bytes;
}

/// Also sets the box's size.
std::vector<int> png_colours(const std::string& file, Box& box)
{
    png_image png{.version = PNG_IMAGE_VERSION};
    require_of_picture(png_image_begin_read_from_memory(&png, file.data(), file.size()) != 0,
                       "be a PNG");
    png.format = PNG_FORMAT_RGBA_COLORMAP;
    std::vector<std::uint8_t> indexes(PNG_IMAGE_SIZE(png));
    std::array<std::array<std::uint8_t, 4>, 256> table{};
    require_of_picture(png_image_finish_read(&png, nullptr, indexes.data(), 0, table.data()) != 0,
                       "be whole");
    box.width = static_cast<int>(png.width);
    box.height = static_cast<int>(png.height);
    std::array<int, 256> palette{};
    std::ranges::transform(table, palette.begin(), [](const auto& rgba) {
        return rgba[3] == 0 ? VirtualPixels::clear : rgba[0] << 16 | rgba[1] << 8 | rgba[2];
    });
    std::vector<int> colours(indexes.size());
    std::ranges::transform(indexes, colours.begin(),
                           [&](std::uint8_t index) { return palette[index]; });
    return colours;
}

Box common_part(const Box& a, const Box& b)
{
    const Spot corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    const Box both{corner.x, corner.y, std::min(a.x + a.width, b.x + b.width) - corner.x,
                   std::min(a.y + a.height, b.y + b.height) - corner.y};
    return both.width > 0 && both.height > 0 ? both : Box{};
}

} // namespace

void VirtualPixels::resize(int columns, int rows)
{
    if (!model_.answers_questions()) {
        return;
    }
    const std::vector<int> before = std::move(colours_);
    const Box old{0, 0, width_, height_};
    width_ = columns * model_.character.x;
    height_ = rows * model_.character.y;
    colours_.assign(static_cast<std::size_t>(width_) * height_, clear);
    const Box kept = common_part(old, {0, 0, width_, height_});
    for (int y = 0; y < kept.height; ++y) {
        std::copy_n(&before[y * old.width], kept.width, &colours_[y * width_]);
    }
}

std::optional<std::size_t> VirtualPixels::own_sequence(std::string_view bytes)
{
    if (bytes.starts_with("\033P") || bytes.starts_with("\033_")) {
        const std::size_t end = bytes.find("\033\\");
        return end == bytes.npos ? std::nullopt : std::optional(end + 2);
    }
    for (const std::string_view question :
         {"\033[c", "\033[>0q", "\033[16t", "\033[?1;1;0S", "\033[?80h", "\033[?80l"}) {
        if (bytes.starts_with(question)) {
            return question.size();
        }
        if (question.starts_with(bytes)) {
            return std::nullopt;
        }
    }
    return 0;
}

std::string VirtualPixels::obey(std::string_view sequence, Spot cursor)
{
    const std::string_view inside = sequence.substr(2, sequence.size() - 4);
    if (sequence.starts_with("\033_G") && model_.kitty_graphics) {
        return obey_kitty(inside.substr(1), cursor);
    }
    if (sequence.starts_with("\033P") && model_.sixel) {
        require_of_picture(inside.starts_with("0;1q"), "leave other pixels alone");
        cursor = sixel_at_cursor_ ? cursor : Spot{};
        paint_sixel(inside.substr(4),
                    {cursor.x * model_.character.x, cursor.y * model_.character.y});
    } else if (sequence.starts_with("\033[?80")) {
        sixel_at_cursor_ =
            sequence == (model_.sixel_needs.empty() ? "\033[?80l" : model_.sixel_needs);
    } else if (sequence == "\033[c") {
        return fmt::format("\033[?64;1;2;{}6;9;15;16;17;18;21;22;28c", model_.sixel ? "4;" : "");
    } else if (sequence == "\033[>0q") {
        return "\033P>|" + model_.name + "\033\\";
    } else if (sequence == "\033[16t" && model_.tells_size) {
        return fmt::format("\033[6;{};{}t", model_.character.y, model_.character.x);
    } else if (sequence == "\033[?1;1;0S" && model_.sixel) {
        return fmt::format("\033[?1;0;{}S", sixel_registers);
    }
    return {};
}

void VirtualPixels::paint_sixel(std::string_view data, Spot corner)
{
    std::array<int, sixel_registers> registers{};
    Spot size;
    Spot at;
    int colour = 0;
    int repeats = 1;
    while (!data.empty()) {
        const char code = data.front();
        data.remove_prefix(1);
        if (code >= '?') {
            const int end = at.x + std::exchange(repeats, 1);
            require_of_picture(end <= size.x &&
                                   (code - '?') >> std::clamp(size.y - at.y, 0, 6) == 0,
                               "keep to its size");
            for (unsigned bits = code - '?'; bits != 0; bits &= bits - 1) {
                int* row =
                    &colours_[(corner.y + at.y + std::countr_zero(bits)) * width_ + corner.x];
                std::fill(row + at.x, row + end, colour);
            }
            at.x = end;
        } else if (code == '$' || code == '-') {
            at = {0, at.y + (code == '-' ? 6 : 0)};
        } else if (const std::vector<int> numbers = take_numbers(data); code == '!') {
            repeats = numbers[0];
        } else if (code == '"') {
            size = {numbers.at(2), numbers.at(3)};
            require_of_picture(size.x <= std::min(largest_sixel, width_ - corner.x), "fit across");
            require_of_picture(corner.y + size.y + 6 < height_, "not scroll the screen");
        } else {
            require_of_picture(code == '#' && numbers[0] < sixel_registers, "name a register");
            const auto channel = [&](int index) { return (numbers.at(index) * 255 + 50) / 100; };
            if (numbers.size() > 1) {
                registers[numbers[0]] = channel(2) << 16 | channel(3) << 8 | channel(4);
            }
            colour = registers[numbers[0]];
        }
    }
}

std::string VirtualPixels::obey_kitty(std::string_view command, Spot cursor)
{
    const std::vector<std::string_view> parts = split(command, ';');
    for (const std::string_view pair : split(parts[0], ',')) {
        keys_[pair[0]] = pair.substr(2);
    }
    require_of_picture(parts.back().size() <= 4096, "come in small chunks");
    payload_ += parts.size() > 1 ? parts[1] : "";
    if (keys_['m'] == "1") {
        return {};
    }
    auto keys = std::exchange(keys_, {});
    const std::string payload = std::exchange(payload_, {});
    if (keys['a'] == "q") {
        return "\033_Gi=" + keys['i'] + ";OK\033\\";
    }
    require_of_picture(keys['q'] == "2", "ask for no answer");
    if (keys['d'] == "A") {
        placed_.clear();
        compose({0, 0, width_, height_});
        return {};
    }
    const int id = std::stoi(keys['i']);
    if (const auto old = placed_.extract(id)) {
        compose(old.mapped().pixels);
    }
    if (keys['a'] == "T") {
        const Box room =
            pixels_of({cursor.x, cursor.y, std::stoi(keys['c']), std::stoi(keys['r'])});
        Placed& picture = placed_[id];
        picture.pixels = room;
        picture.colours = png_colours(from_base64(payload), picture.pixels);
        require_of_picture(picture.pixels == room, "fill its characters");
        compose(room);
    }
    return {};
}

void VirtualPixels::compose(const Box& pixels)
{
    const Box area = common_part(pixels, {0, 0, width_, height_});
    for (int y = area.y; y < area.y + area.height; ++y) {
        std::fill_n(&colours_[y * width_ + area.x], area.width, clear);
    }
    for (const auto& [id, picture] : placed_) {
        const Box& whole = picture.pixels;
        const Box part = common_part(area, whole);
        for (int y = part.y; y < part.y + part.height; ++y) {
            const int* from = &picture.colours[(y - whole.y) * whole.width + part.x - whole.x];
            int* to = &colours_[y * width_ + part.x];
            for (int x = 0; x < part.width; ++x) {
                // Clear is all ones. A branch would make the terminal slower than the program.
                to[x] ^= (to[x] ^ from[x]) & ~(from[x] >> 31);
            }
        }
    }
}

Box VirtualPixels::pixels_of(const Box& characters) const
{
    const auto [width, height] = model_.character;
    return common_part({characters.x * width, characters.y * height, characters.width * width,
                        characters.height * height},
                       {0, 0, width_, height_});
}

void VirtualPixels::note_text(const Box& characters)
{
    if (model_.text_erases_tiles) {
        for (auto& [id, picture] : placed_) {
            const Box& whole = picture.pixels;
            const Box part = common_part(pixels_of(characters), whole);
            for (int y = part.y; y < part.y + part.height; ++y) {
                std::fill_n(&picture.colours[(y - whole.y) * whole.width + part.x - whole.x],
                            part.width, clear);
            }
        }
    }
    if (model_.text_erases_tiles || (model_.sixel && !model_.kitty_graphics)) {
        compose(pixels_of(characters));
    }
}

bool VirtualPixels::covers(const Box& characters) const
{
    const Box area = pixels_of(characters);
    for (int y = area.y; y < area.y + area.height; ++y) {
        const int* row = &colours_[y * width_ + area.x];
        if (std::count(row, row + area.width, clear) != area.width) {
            return true;
        }
    }
    return false;
}

} // namespace life
