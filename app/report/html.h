#pragma once

#include <QStringList>

// The pieces of a report's page. Every text is escaped by textIn(), so a designer's words can never become
// markup. The arguments named `cells`, `rows` and `body` are markup already.
namespace driftlab::html {

QString textIn(const char* tag, const QString& text, const char* style = nullptr);
QString listOf(const QStringList& texts);
QString rowWith(const QString& heading, const QString& cells);
QString tableWith(const QStringList& columns, const QString& rows, const char* style = "figures");
QString sectionWith(const QString& title, const QString& remark, const QString& body = {});

/// Out of sight until its title is clicked.
QString foldedUnder(const QString& title, const QString& body);

} // namespace driftlab::html
