#pragma once

#include "base/diagnostic.hpp"
#include "base/random.hpp"

#include <span>

namespace kladfall {

/// The words of one command, read from left to right, in any case.
/// Only its first fault is kept, as the words after that have lost their meaning.
class Words {
public:
    struct Fault {
        TextPosition position;
        std::string message;
    };

    Words(std::string_view text, TextPosition start);

    [[nodiscard]] bool at_end() const { return fault_ || next_ == words_.size(); }
    [[nodiscard]] bool at_number() const;
    /// Of the next word, or just past the last.
    [[nodiscard]] TextPosition position() const;
    [[nodiscard]] const std::optional<Fault>& fault() const { return fault_; }

    /// These take the next word. `what` names it for a message, as in "a cell's x".
    std::string word(std::string_view what);
    int integer(std::string_view what, Range<int> limits);
    float number(std::string_view what, Range<float> limits);
    std::size_t choice(std::string_view what, std::span<const std::string_view> names);

    std::uint64_t unsigned_number(std::string_view what, int base = 10);
    /// Takes the next word only if it is one of `names`, and gives its index.
    std::optional<std::size_t> take_if_among(std::span<const std::string_view> names);
    /// Reports a fault in the word that was taken last.
    void reject(std::string message);
    /// Reports a fault if any words are left.
    void finish();

private:
    struct Word {
        std::string_view text;
        TextPosition position;
    };

    template <typename Number>
    Number within(std::string_view what, Range<Number> limits);

    std::vector<Word> words_;
    TextPosition end_;
    std::size_t next_ = 0;
    std::optional<Fault> fault_;
};

} // namespace kladfall
