#pragma once

#include "content/draft.hpp"
#include <filesystem>

namespace kladfall {

/// A level that is being edited: its draft, every step that led to it, and its file.
class Document {
public:
    static constexpr std::string_view first_title = "New level";

    /// A file that is not there yet starts as a small walled room.
    static Parsed<Document> open(std::filesystem::path file);

    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// The draft, to be changed. `commit` then makes the change one step of undo.
    [[nodiscard]] Draft& change() {
        ++revision_;
        return draft_;
    }

    void commit();
    /// Drops what has not been committed.
    void revert() { change() = committed_; }
    void undo() { travel(done_, undone_); }
    void redo() { travel(undone_, done_); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    /// Changes whenever the draft may have.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] const std::filesystem::path& file() const { return file_; }
    /// False until a new level has been saved.
    [[nodiscard]] bool has_file() const { return bytes_.has_value(); }
    /// As it would be saved.
    [[nodiscard]] std::string text() const { return write_draft(draft_, text_); }
    [[nodiscard]] bool unsaved() const { return draft_ != saved_; }
    /// The edition of the file from which the work started.
    [[nodiscard]] const std::string& basis() const { return basis_; }
    /// Takes up work that started from that edition, as one step that can be undone.
    void resume(Draft work, std::string basis);
    /// True if another program has changed the file since the work on it started.
    [[nodiscard]] bool changed_outside() const;

    /// Overwrites the file, so ask `changed_outside` first. Gives the fault, if any.
    [[nodiscard]] std::optional<Diagnostic> save_as(const std::filesystem::path& file);
    /// Takes the file as it now is, as one step that can be undone.
    [[nodiscard]] std::vector<Diagnostic> read_again();

private:
    /// One step of undo: values to swap with the draft's, so that it is its own redo.
    struct Step {
        std::vector<std::pair<Cell, char>> cells;
        std::optional<Grid<char>> map; ///< if its size changed
        std::optional<Draft> keys;     ///< without a map, if any of them changed
    };

    void travel(std::vector<Step>& from, std::vector<Step>& to);

    std::filesystem::path file_;
    std::optional<std::string> bytes_; ///< of the file, if it exists
    std::string text_;                 ///< the same, decoded
    std::string basis_;
    Draft saved_;
    Draft committed_;
    Draft draft_;
    std::vector<Step> done_;
    std::vector<Step> undone_;
    std::uint64_t revision_ = 0;
};

} // namespace kladfall
