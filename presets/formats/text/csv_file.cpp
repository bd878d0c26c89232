#include "formats/text/csv_file.h"

#include "formats/text/wording.h"

#include <cmath>

namespace driftlab {

CsvFile::CsvFile(const QString& path, const std::vector<std::string>& columns) : m_file(path)
{
    for (const std::string& name : columns)
        addName(name);
    writeLine();
}

void CsvFile::addRow(const std::string& name, std::span<const double> values)
{
    addName(name);
    addRow(values);
}

void CsvFile::addName(const std::string& name)
{
    // A spreadsheet would take an id that starts with a hyphen for a formula.
    m_line.append(name.starts_with('-') ? "'" : "").append(name).push_back(',');
}

void CsvFile::addRow(std::span<const double> values)
{
    for (const double value : values)
        m_line.append(std::isfinite(value) ? numberText(value) : "").push_back(',');
    writeLine();
}

void CsvFile::writeLine()
{
    m_line.back() = '\n';
    m_file.write(m_line);
    m_line.clear();
}

} // namespace driftlab
