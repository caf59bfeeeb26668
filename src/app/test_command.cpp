#include "app/commands.hpp"
#include "app/json_text.hpp"
#include "app/level_paths.hpp"
#include "base/text.hpp"
#include "run/script_tests.hpp"
#include "script/expectation.hpp"

#include <pugixml.hpp>

#include <sstream>

namespace kladfall {
namespace {

namespace fs = std::filesystem;

std::string test_name(const ScriptTest& test) {
    const std::string file = (test.script.empty() ? test.level : test.script).string();
    return test.trial.empty() ? file : fmt::format("{} ({})", file, test.trial);
}

class Tester {
public:
    Tester(const Installation& files, const TestOptions& options)
        : files_(files), options_(options) {}

    void test(const fs::path& given) {
        if (std::error_code ignored; !exists(given, ignored)) {
            add({given, {}, "", Diagnostic{given.string(), {}, "there is no such file or folder"}});
        } else if (lower_case(given.extension().string()) == ".inputs") {
            test_one_script(given);
        } else {
            test_levels(LevelPath(given));
        }
    }

    [[nodiscard]] const std::vector<ScriptTest>& results() const { return results_; }

private:
    static Diagnostic stray(const fs::path& script) {
        return {script.string(), {}, "no level beside it has its name, so it is not played"};
    }

    void test_one_script(const fs::path& script) {
        const std::optional<fs::path> level = level_beside(script);
        add(level ? test_script(*level, Scenario::from_file(*level, files_.catalog), script)
                  : ScriptTest{{}, script, "", stray(script)});
    }

    void test_levels(const LevelPath& path) {
        const auto add_shown = [&](ScriptTest test) {
            test.level = path.shown(test.level.string());
            test.script = path.shown(test.script.string());
            test.failure = test.failure ? std::optional(path.shown(*test.failure)) : std::nullopt;
            add(std::move(test));
        };
        for (const Diagnostic& fault : path.diagnostics()) {
            fault.severity == Severity::error ? add_shown({fault.file, {}, "", fault})
                                              : print({&fault, 1});
        }
        std::vector<fs::path> unplayed = files_under(path.folder(), {".inputs"});
        for (const fs::path& level : path.levels()) {
            const Parsed<Scenario> read = Scenario::from_file(level, files_.catalog);
            for (const fs::path& script : scripts_beside(level)) {
                add_shown(test_script(level, read, script));
                std::erase(unplayed, script);
            }
            if (options_.thorough) {
                std::ranges::for_each(test_thoroughly(level, read), add_shown);
            }
        }
        for (const fs::path& script : unplayed) {
            Diagnostic warning = path.shown(stray(script));
            warning.severity = Severity::warning;
            print({&warning, 1});
        }
    }

    /// Standard output is the JSON's alone, if that is asked for.
    void add(ScriptTest test) {
        fmt::print(options_.json ? stderr : stdout, "{} {}: {}\n", test.failure ? "FAIL" : "ok  ",
                   test_name(test),
                   test.failure
                       ? to_string(*test.failure)
                       : fmt::format("{} at tick {}", outcome_name(test.outcome), test.ticks));
        results_.push_back(std::move(test));
    }

    const Installation& files_;
    const TestOptions& options_;
    std::vector<ScriptTest> results_;
};

Listing test_json(const ScriptTest& test) {
    return {{"level", test.level.string()},
            {"script", test.script.string()},
            {"trial", test.trial},
            {"passed", !test.failure},
            {"outcome", outcome_name(test.outcome)},
            {"ticks", test.ticks},
            {"failure", test.failure ? diagnostic_json(*test.failure) : Listing()}};
}

/// XML has no way to write control characters, or U+FFFE and U+FFFF.
void set_text(pugi::xml_node node, const char* name, const std::string& text) {
    const std::string line = on_one_line(text);
    std::string fit;
    for (const std::string_view letter : characters(line)) {
        fit += letter == "\uFFFE" || letter == "\uFFFF" ? "\uFFFD" : letter;
    }
    node.append_attribute(name) = fit.c_str();
}

std::string junit_text(const std::vector<ScriptTest>& tests, std::size_t failed) {
    pugi::xml_document document;
    pugi::xml_node all = document.append_child("testsuites");
    pugi::xml_node suite = all.append_child("testsuite");
    for (pugi::xml_node node : {all, suite}) {
        node.append_attribute("name") = "kladfall";
        node.append_attribute("tests") = tests.size();
        node.append_attribute("failures") = failed;
        node.append_attribute("errors") = 0;
    }
    for (const ScriptTest& test : tests) {
        pugi::xml_node row = suite.append_child("testcase");
        set_text(row, "classname", test.level.string());
        set_text(row, "name", test_name(test));
        if (test.failure) {
            pugi::xml_node failure = row.append_child("failure");
            set_text(failure, "message", to_string(*test.failure));
            failure.text() = failure.attribute("message").value();
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

} // namespace

ExitStatus test_command(const Installation& installation, const TestOptions& options) {
    Tester tester(installation, options);
    for (const fs::path& path : options.paths) {
        tester.test(path);
    }
    const std::vector<ScriptTest>& tests = tester.results();
    const auto failed = static_cast<std::size_t>(std::ranges::count_if(
        tests, [](const ScriptTest& test) { return test.failure.has_value(); }));
    static_cast<void>(std::fflush(stdout)); // so that the total comes last
    fmt::print(stderr, "{} passed, {} failed{}\n", tests.size() - failed, failed,
               tests.empty() ? "; there is no script, so store one as NAME.inputs beside a level"
                             : "");
    if (options.json) {
        Listing rows = Listing::array();
        std::ranges::transform(tests, std::back_inserter(rows), test_json);
        print_json({{"passed", tests.size() - failed}, {"failed", failed}, {"scripts", rows}});
    }
    const bool written = options.junit.empty() || save(options.junit, junit_text(tests, failed));
    return written && failed == 0 && !tests.empty() ? ExitStatus::success : ExitStatus::failure;
}

} // namespace kladfall
