#pragma once

// The widgets that the editor's panels are made of.

#include "editor/document.hpp"
#include "editor/entries.hpp"
#include "panels/widgets.hpp"
#include "render/images.hpp"
#include "render/sprite.hpp"
#include <set>

namespace kladfall {

/// Shown while the pointer is on the last item.
void tip(std::string_view text);
void heading(std::string_view text);
/// Starts a row with a label, and lets the next item fill the rest of it.
void row_label(std::string_view text);
/// A button in a row of them.
bool next_button(const char* label, std::string_view help = "", bool lit = false);
/// A square button. Without a picture or `images`, it shows `id`.
bool picture_button(char id, const std::optional<Sprite>& picture, float side, bool lit,
                    Images* images);
/// A box of several lines for one paragraph, which it wraps between words.
bool paragraph_box(const char* id, std::string& text, float height_in_lines);
/// A drop-down list for a key of an entry. True if it changed the key.
bool choose_name(Draft::Entry& entry, const char* key, std::span<const std::string_view> names);
/// The materials that are no props.
[[nodiscard]] std::vector<std::string_view> carvable_materials(const Catalog& catalog);

/// Rows that show the keys of one entry and change them in several. A key that has its usual value
/// is left out of the file.
class Form {
public:
    /// With no entries, it is for the level's own keys.
    Form(Document& document, std::set<EntryRef> entries);

    [[nodiscard]] const Draft::Entry& shown() const { return shown_; }
    void change(const std::function<void(Draft::Entry&)>& how) const;

    void text(const char* key, const char* label, std::string_view help = "") const;
    void paragraph(const char* key, const char* label, float height_in_lines) const;
    /// `usual` is shown faintly while the box is empty.
    void number(const char* key, const char* label, const std::string& usual,
                std::string_view help = "") const;
    void flag(const char* key, const char* label, bool usual, std::string_view help) const;
    /// True if it changed. `usual` is offered too, and "" means that the key is required.
    bool choice(const char* key, const char* label,
                std::span<const std::string_view> names, // NOLINT(*-nodiscard)
                std::string_view usual = "") const;
    /// Two numbers. `apply` gets the draft as it was before the typing began, so that typing 40
    /// does not first cut a map down to 4.
    void pair(const char* label, Vec2 value, const std::function<void(Draft&, Vec2)>& apply,
              std::string_view help) const;

private:
    void put(const char* key, const Draft::Value& value, bool is_usual) const;

    Document* document_;
    std::set<EntryRef> entries_;
    Draft::Entry shown_;
};

} // namespace kladfall
