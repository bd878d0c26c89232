#include "report/html.h"

namespace driftlab::html {

QString textIn(const char* tag, const QString& text, const char* style)
{
    const QString attribute =
        style != nullptr ? QStringLiteral(" class=\"%1\"").arg(QLatin1String(style)) : QString();
    return QStringLiteral("<%1%2>%3</%1>").arg(QLatin1String(tag), attribute, text.toHtmlEscaped());
}

QString listOf(const QStringList& texts)
{
    QString items;
    for (const QString& text : texts)
        items += textIn("li", text);
    return QStringLiteral("<ul>%1</ul>").arg(items);
}

QString rowWith(const QString& heading, const QString& cells)
{
    return QStringLiteral("<tr>%1%2</tr>\n").arg(textIn("th", heading), cells);
}

QString tableWith(const QStringList& columns, const QString& rows, const char* style)
{
    QString headings;
    for (const QString& column : columns)
        headings += textIn("th", column);
    return QStringLiteral("<table class=\"%1\"><thead>%2</thead>\n%3</table>")
        .arg(QLatin1String(style), rowWith({}, headings), rows);
}

QString sectionWith(const QString& title, const QString& remark, const QString& body)
{
    return QStringLiteral("<section>%1\n%2\n%3</section>\n")
        .arg(textIn("h2", title), textIn("p", remark), body);
}

QString foldedUnder(const QString& title, const QString& body)
{
    return QStringLiteral("<details>%1\n%2</details>\n").arg(textIn("summary", title), body);
}

} // namespace driftlab::html
