#pragma once

#include "script/script.hpp"
#include "script/words.hpp"

namespace kladfall {

/// Reads the lines of a script that are not steps.
class RecordReader {
public:
    explicit RecordReader(script::Record& record) : record_(&record) {}

    /// These are false, with nothing read, for a line of another kind.
    bool read_entry(Words& words);
    bool read_file_line(std::string_view line);

private:
    void read_checks(Words& words);

    script::Record* record_;
    std::string* open_file_ = nullptr;
};

} // namespace kladfall
