#include "life/tui/terminal/input/input_decoder.hpp"

#include "life/tui/terminal/background.hpp"
#include "life/tui/terminal/input/key_sequences.hpp"

#include <algorithm>
#include <utility>

namespace life {
namespace {

using namespace std::chrono_literals;

constexpr char escape_byte = '\033';
constexpr std::string_view paste_start = "\033[200~";
constexpr std::string_view paste_end = "\033[201~";

constexpr Lapse escape_patience = 50ms;
constexpr Lapse sequence_patience = 1s;
constexpr Lapse paste_patience = 2s;
/// A string that starts like an answer cannot be typing, so its end is waited for much longer.
constexpr Lapse answer_end_patience = 10s;
/// Longer than any sequence that has a meaning here.
constexpr std::size_t longest_sequence = 80;

bool is_control_byte(char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\177'; }

bool is_text_byte(char byte)
{
    return !is_control_byte(byte) || byte == '\r' || byte == '\n' || byte == '\t';
}

bool is_one_of(char byte, std::string_view bytes) { return bytes.find(byte) != bytes.npos; }

/// Whether `byte`, after "ESC ]", "ESC P" or "ESC _", shows that the terminal is sending a control
/// string. If not, the player pressed Esc and went on typing.
bool opens_string(char introducer, char byte)
{
    return introducer == '_' ? byte == 'G' : is_one_of(byte, "0123456789>!$+=");
}

bool is_whole_sequence(std::string_view body)
{
    if (body.starts_with("[M")) {
        return body.size() == 5;
    }
    if (body.back() == '$') {
        return body.size() <= 4 && body.find_first_not_of("[0123456789") == body.size() - 1; // rxvt
    }
    return body.back() >= '@' && body != "[[";
}

/// Whether the bytes look like what follows the ESC of an answer, a mouse report or a key. A slow
/// link may deliver them after that ESC has been taken for the Esc key.
bool continues_sequence(std::string_view bytes)
{
    return bytes.starts_with(background_answer) || bytes.starts_with("P>|") ||
           bytes.starts_with("_Gi=") ||
           (bytes.size() >= 2 && bytes[0] == '[' && is_one_of(bytes[1], "0123456<?ABCD"));
}

} // namespace

InputDecoder::InputDecoder(BurstTests tests, std::size_t paste_limit)
    : burst_(tests, paste_limit), paste_(paste_limit)
{
}

void InputDecoder::feed(std::string_view bytes, Instant now)
{
    const std::optional<Instant> given_up = std::exchange(escape_given_up_, std::nullopt);
    if (given_up && now - *given_up < sequence_patience && continues_sequence(bytes)) {
        state_ = State::sequence;
    }
    while (!bytes.empty()) {
        if (state_ != State::paste) {
            last_byte_ = now;
        }
        switch (state_) {
        case State::ground:
            bytes.remove_prefix(read_ground(bytes, now));
            break;
        case State::sequence:
            bytes.remove_prefix(read_sequence(bytes.front()));
            break;
        case State::string:
            bytes.remove_prefix(read_string(bytes.front()));
            break;
        case State::paste:
            bytes.remove_prefix(read_paste(bytes, now));
            break;
        }
    }
}

std::size_t InputDecoder::read_ground(std::string_view bytes, Instant now)
{
    const std::size_t text = std::ranges::find_if_not(bytes, is_text_byte) - bytes.begin();
    if (text > 0) {
        burst_.add(bytes.substr(0, text), now);
        return text;
    }
    if (bytes.front() == escape_byte) {
        state_ = State::sequence;
    } else if (bytes.front() != '\0') {
        emit(KeyPress{bytes.front() == '\b' ? key::backspace : static_cast<Key>(bytes.front())});
    }
    return 1;
}

std::size_t InputDecoder::read_introducer(char byte)
{
    if (is_one_of(byte, "[O]P_")) {
        sequence_ = byte;
        return 1;
    }
    state_ = State::ground;
    // The Linux console sends Shift+Tab as ESC and Tab.
    emit(KeyPress{byte == '\t' ? Key{key::back_tab} : key::escape});
    return byte == '\t' ? 1 : 0;
}

std::size_t InputDecoder::read_sequence(char byte)
{
    if (sequence_.empty()) {
        return read_introducer(byte);
    }
    const bool is_string = is_one_of(sequence_.front(), "]P_");
    if (is_string && opens_string(sequence_.front(), byte)) {
        sequence_ += byte;
        state_ = State::string;
        return 1;
    }
    // The older mouse report holds raw bytes.
    const bool fits = sequence_.starts_with("[M")
                          ? byte != escape_byte
                          : !is_control_byte(byte) && static_cast<unsigned char>(byte) < 0x80;
    if (is_string || !fits) {
        abandon_sequence();
        return 0;
    }
    if (sequence_.size() == longest_sequence) {
        sequence_ = "[?"; // Nothing that starts so has a meaning, so the rest is swallowed.
    }
    sequence_ += byte;
    if (is_whole_sequence(sequence_)) {
        finish_sequence();
    }
    return 1;
}

std::size_t InputDecoder::read_string(char byte)
{
    if (!is_control_byte(byte)) {
        sequence_.append(sequence_.size() < longest_sequence ? 1 : 0, byte);
        return 1;
    }
    reports_.push_back(std::exchange(sequence_, {}));
    if (byte == escape_byte) {
        // This ESC begins the terminator, "ESC \". Swallow the rest as an unknown sequence.
        sequence_ = "[?";
        state_ = State::sequence;
        return 1;
    }
    state_ = State::ground;
    return byte == '\a' ? 1 : 0;
}

std::size_t InputDecoder::read_paste(std::string_view bytes, Instant now)
{
    if (sequence_.empty() && bytes.front() != escape_byte) {
        const std::string_view text = bytes.substr(0, bytes.find(escape_byte));
        paste_.add(text);
        last_byte_ = now;
        return text.size();
    }
    const std::string longer = sequence_ + bytes.front();
    if (longer == paste_end) {
        events_.emplace_back(paste_.take());
        sequence_.clear();
        state_ = State::ground;
    } else if (longer == status_answer) {
        ++answers_;
        sequence_.clear();
    } else if (paste_end.starts_with(longer) || status_answer.starts_with(longer)) {
        sequence_ = longer;
    } else {
        paste_.add(std::exchange(sequence_, {}));
        return 0;
    }
    return 1;
}

void InputDecoder::finish_sequence()
{
    const std::string body = std::exchange(sequence_, {});
    state_ = State::ground;
    if (body == status_answer.substr(1)) {
        ++answers_;
    } else if (body == paste_start.substr(1)) {
        burst_.interrupt(events_);
        state_ = State::paste;
    } else if (body == paste_end.substr(1)) {
        burst_.discard(); // The text before this is the rest of a paste that timed out.
    } else if (const std::optional<Mouse> mouse = mouse_from_sequence(body, held_button_)) {
        if (mouse->action == Mouse::Action::press) {
            held_button_ = mouse->button;
        }
        emit(*mouse);
    } else if (const std::optional<Key> pressed = key_from_sequence(body)) {
        emit(KeyPress{*pressed});
    } else {
        reports_.push_back(body);
    }
}

void InputDecoder::abandon_sequence()
{
    const std::string body = std::exchange(sequence_, {});
    state_ = State::ground;
    if (body.size() <= 1) {
        emit(KeyPress{key::escape});
    }
    if (body.size() == 1) {
        emit(KeyPress{static_cast<Key>(body.front())});
    }
}

void InputDecoder::emit(Event event)
{
    burst_.interrupt(events_);
    events_.push_back(std::move(event));
}

std::optional<Instant> InputDecoder::deadline() const
{
    switch (state_) {
    case State::ground:
        return burst_.deadline();
    case State::paste:
        return last_byte_ + paste_patience;
    case State::string:
        return last_byte_ +
               (continues_sequence(sequence_) ? answer_end_patience : sequence_patience);
    default:
        return last_byte_ + (sequence_.empty() ? escape_patience : sequence_patience);
    }
}

void InputDecoder::expire(Instant now)
{
    const std::optional<Instant> due = deadline();
    if (!due || now < *due) {
        return;
    }
    if (state_ == State::paste) {
        events_.emplace_back(Paste{.text = paste_.take().text, .incomplete = true});
    } else if (state_ == State::sequence) {
        if (sequence_.empty()) {
            escape_given_up_ = now;
        }
        abandon_sequence();
    }
    sequence_.clear();
    state_ = State::ground;
    burst_.release(events_);
}

std::vector<Event> InputDecoder::take_events() { return std::exchange(events_, {}); }

std::vector<std::string> InputDecoder::take_reports() { return std::exchange(reports_, {}); }

int InputDecoder::take_status_answers() { return std::exchange(answers_, 0); }

} // namespace life
