#include "editor/document.hpp"

#include "base/atomic_write.hpp"
#include "base/encoding.hpp"
#include "base/files.hpp"
#include "profile/progress.hpp"
#include "tiled/tiled.hpp"
#include <utility>

namespace kladfall {
namespace {

Draft first_room() {
    Draft draft{.top = {{{"format", 1.0}, {"title", std::string(Document::first_title)}}},
                .map = {32, 22, '#'}};
    for (const Cell cell : CellRange{{1, 1}, {30, 20}}) {
        draft.map[cell] = '.';
    }
    draft.map[{2, 20}] = 'P';
    draft.map[{29, 20}] = 'E';
    return draft;
}

} // namespace

Parsed<Document> Document::open(std::filesystem::path file) {
    if (format_of(file) != LevelFormat::toml) {
        return {std::nullopt,
                {{file.string(),
                  {},
                  "saving would flatten its layers; edit it in Tiled, or first run: kladfall "
                  "convert FILE LEVEL.toml"}}};
    }
    Document document;
    document.file_ = std::move(file);
    if (std::error_code ignored; !exists(document.file_, ignored)) {
        document.saved_ = document.committed_ = document.draft_ = first_room();
        return {std::move(document)};
    }
    std::vector<Diagnostic> faults = document.read_again();
    document.done_.clear();
    return {faults.empty() ? std::optional(std::move(document)) : std::nullopt, std::move(faults)};
}

std::vector<Diagnostic> Document::read_again() {
    Parsed<bool> result;
    Report report(file_.string());
    std::optional<std::string> bytes = result.take(read_file(file_));
    std::optional<std::string> text = bytes ? decode_text(*bytes, report) : std::nullopt;
    result.take(report.finish(true));
    if (std::optional<Draft> read =
            text ? result.take(read_draft(*text, file_.string())) : std::nullopt) {
        bytes_ = std::move(bytes);
        text_ = text.value_or("");
        basis_ = edition_of(text_);
        saved_ = change() = std::move(*read);
        commit();
    }
    return result.diagnostics;
}

void Document::resume(Draft work, std::string basis) {
    basis_ = std::move(basis);
    change() = std::move(work);
    commit();
}

bool Document::changed_outside() const {
    std::error_code ignored;
    return exists(file_, ignored) &&
           (read_file(file_).value != bytes_ || basis_ != edition_of(text_));
}

std::optional<Diagnostic> Document::save_as(const std::filesystem::path& file) {
    std::string written = text();
    std::string bytes = encode_like(written, bytes_.value_or(""));
    std::error_code ignored;
    create_directories(file.parent_path(), ignored);
    std::optional<Diagnostic> fault = write_file_atomically(file, bytes);
    if (!fault) {
        file_ = file;
        bytes_ = std::move(bytes);
        text_ = std::move(written);
        basis_ = edition_of(text_);
        saved_ = draft_;
        ++revision_;
    }
    return fault;
}

void Document::commit() {
    if (draft_ == committed_) {
        return;
    }
    Step step;
    if (draft_.map.width() != committed_.map.width() ||
        draft_.map.height() != committed_.map.height()) {
        step.map = committed_.map;
    } else {
        for (const Cell cell : draft_.map.cells()) {
            if (draft_.map[cell] != committed_.map[cell]) {
                step.cells.emplace_back(cell, committed_.map[cell]);
            }
        }
    }
    if (draft_.top != committed_.top || draft_.entries != committed_.entries) {
        step.keys = {.top = committed_.top, .entries = committed_.entries};
    }
    done_.push_back(std::move(step));
    undone_.clear();
    committed_ = draft_;
}

void Document::travel(std::vector<Step>& from, std::vector<Step>& to) {
    commit();
    if (from.empty()) {
        return;
    }
    Step& step = to.emplace_back(std::move(from.back()));
    from.pop_back();
    for (auto& [cell, letter] : step.cells) {
        std::swap(draft_.map[cell], letter);
    }
    if (step.map) {
        std::swap(draft_.map, *step.map);
    }
    if (step.keys) {
        std::swap(draft_.top, step.keys->top);
        std::swap(draft_.entries, step.keys->entries);
    }
    committed_ = change();
}

} // namespace kladfall
