#pragma once

#include "formats/text/text_file.h"

#include <span>

namespace driftlab {

/// Writes a table of numbers, atomically and whatever the locale. Throws Refusal.
class CsvFile {
public:
    /// The names are keys and metrics, which need no quoting.
    CsvFile(const QString& path, const std::vector<std::string>& columns);

    /// A value that is not finite leaves its cell empty.
    void addRow(std::span<const double> values);
    void addRow(const std::string& name, std::span<const double> values);
    void commit() { m_file.commit(); }

private:
    void addName(const std::string& name);
    void writeLine();

    AtomicFile m_file;
    std::string m_line;
};

} // namespace driftlab
