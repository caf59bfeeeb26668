#pragma once

#include "editor/autosave.hpp"
#include "editor/browser.hpp"
#include "editor/pack_work.hpp"
#include "editor/preview.hpp"
#include "editor/tools.hpp"
#include "editor/view.hpp"
#include "render/raster.hpp"

namespace kladfall {

/// All the editor's state, which outlasts a test-play, and its commands. It draws nothing.
class EditorSession {
public:
    /// The dialog that is open.
    enum class Question : std::uint8_t {
        none,
        recover,
        unsaved,
        changed_outside,
        save_as,
        browse,
        import,
        pack,
        help
    };

    /// Where to go on leaving. It is a value, as the screen that asked may be gone by then.
    struct Exit {
        enum Kind : std::uint8_t { title, level, dropped_file, desktop };

        Kind to = title;
        std::filesystem::path file; ///< for a level, a folder means a new one there
    };

    /// A picture that is about to become a structure.
    struct Import {
        std::filesystem::path file;
        Raster picture;
        float width = 0; ///< cells
    };

    /// `levels` must outlive it. A level that is `unnamed` takes its file's name from its title.
    EditorSession(Library& levels, Document opened, bool unnamed = false);

    /// Once a tick: brings the preview up to date, and autosaves.
    void tick();
    /// Reads the level's pack, after the game's data files or the pack's have changed.
    void read_data();

    /// If another program has changed the file it asks first, unless `over_theirs`.
    bool save(bool over_theirs = false);
    void ask_for_name();
    /// A bare name means a level in `work_folder`, `~` is the home folder, and `.toml` may be left
    /// out.
    [[nodiscard]] std::filesystem::path typed_file() const;
    /// Its pictures and scripts are copied too.
    bool save_as(const std::filesystem::path& file);
    /// Under a name from its title.
    bool save_into(const std::filesystem::path& folder);
    /// The level's folder; but the player's own, for one of the game's levels.
    [[nodiscard]] std::filesystem::path work_folder() const;

    /// Sets `exit` once no work can be lost by leaving, which may take a question.
    void request_exit(Exit where);
    void discard_and_leave();
    /// Drops the question, and the exit that raised it.
    void stay() {
        question = Question::none;
        requested_exit_.reset();
    }

    /// Unless work waits to be recovered.
    void ask(Question which);
    void recover();
    [[nodiscard]] Autosave autosave() const { return {library.folders(), document.file()}; }

    /// The level, with the runner at `start` if that is given. Nothing while it has faults.
    [[nodiscard]] std::optional<Scenario> scenario(std::optional<Cell> start = {}) const;
    void solve();
    void toggle_running() {
        tools.settle();
        preview.toggle_running();
    }

    /// Stores the preview's winning script beside the level.
    void keep_solution();

    void mirror(Axis axis);
    void browse(const std::filesystem::path& folder, Browser::Seeking seeking);
    void ask_to_import(const std::filesystem::path& picture);
    /// The structure then floats under the pointer.
    void finish_import();

    void open_pack_dialog();
    /// A new pack, with a copy of this level in it.
    void start_pack_with_level(const std::string& name);
    void export_pack();
    /// Puts the first of them into `status`. True if there is none.
    bool report(const std::vector<Diagnostic>& faults);

    Library& library;
    Document document;
    SharedPack pack; ///< that the level lies in
    std::vector<Diagnostic> pack_faults;
    /// The editor's own copy, which its checker may read on another thread.
    Catalog catalog;
    EditorTools tools;
    Preview preview;
    EditorView view;

    // What the panels ask of the screen, which carries it out on its next tick.
    std::optional<Exit> exit;
    bool wants_test_play = false;
    std::optional<Cell> wants_shown;

    Question question = Question::none;
    std::string typed_name;
    bool entered = false; ///< Enter was pressed; acted on once the dialog's box has its last letter
    std::optional<Browser> browser;
    std::optional<Import> import;
    std::optional<PackWork> pack_work;
    std::string status;

private:
    /// Gives the catalog that the level is read with.
    [[nodiscard]] Catalog read_pack_data();
    void keep_autosave();
    void follow_file();
    /// Writes the document, and lists a new file in its pack.
    bool write_to(const std::filesystem::path& file);

    bool unnamed_;

    std::optional<Exit> requested_exit_; ///< waits for the answer to a question
};

} // namespace kladfall
