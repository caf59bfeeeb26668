#include "base/text.hpp"
#include "tiled/document.hpp"
#include <fmt/format.h>

namespace kladfall {
namespace {

/// Counts the lines that the parser has read.
struct CountingIterator {
    // NOLINTBEGIN(readability-identifier-naming)
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at = nullptr;
    int* line = nullptr;

    reference operator*() const { return *at; }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
    CountingIterator& operator++() {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
};

/// Builds the document, and notes each object's line. The library's parser with a callback could do
/// that too, but its time grows with the square of a list's length.
class JsonBuilder : public nlohmann::json_sax<TiledNode> {
public:
    TiledNode root = TiledNode::object();
    int line = 1;
    std::string fault;

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return add(value);
    }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({{"line", line}}); }
    bool start_array(std::size_t /*size*/) override { return open(TiledNode::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const TiledNode::exception& error) override {
        const std::string_view what = error.what();
        fault = what.substr(std::max(what.rfind("- ") + 2, what.find("] ") + 2));
        return false;
    }

private:
    TiledNode& next_slot() {
        if (open_.empty()) {
            return root;
        }
        TiledNode& parent = *open_.back();
        return parent.is_array() ? parent.emplace_back() : parent[key_];
    }

    bool add(TiledNode value) {
        next_slot() = std::move(value);
        return true;
    }

    bool open(TiledNode container) {
        if (std::ssize(open_) > deepest_tiled_nesting) {
            fault = "it is nested too deeply";
            return false;
        }
        open_.push_back(&(next_slot() = std::move(container)));
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    std::vector<TiledNode*> open_;
    std::string key_;
};

} // namespace

std::optional<TiledNode> parse_tiled_json(std::string_view text, Report& report) {
    JsonBuilder builder;
    if (!TiledNode::sax_parse(CountingIterator{std::to_address(text.begin()), &builder.line},
                              CountingIterator{text.data() + text.size(), &builder.line},
                              &builder)) {
        report.error({builder.line},
                     fmt::format("this is not valid JSON: {}", in_quotes(builder.fault)));
        return std::nullopt;
    }
    return std::move(builder.root);
}

} // namespace kladfall
