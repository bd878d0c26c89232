#include "duels/score_card.h"

#include "style/controls.h"
#include "style/theme.h"
#include "text/score_text.h"

namespace driftlab {

ScoreCard::ScoreCard(QWidget* parent) : QAbstractButton(parent)
{
    setObjectName(QStringLiteral("score_card"));
    setAccessibleName(tr("Score in duels"));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ScoreCard::showScore(const QString& rival, const std::optional<DuelScore>& score)
{
    m_rival = rival;
    m_score = score;
    if (score && score->isStalemate())
        setText(tr("Stalemate"));
    else
        setText(score ? percentText(score->value) + u' ' + marginText(*score) : QString());
    describe();
}

void ScoreCard::showEdge(const std::optional<Edge>& edge)
{
    m_edge = edge;
    describe();
}

void ScoreCard::describe()
{
    QStringList lines{tr("This ship's wins and half its draws, when pilots fly both. Click to see why.")};
    if (m_score)
        lines += tallyText(*m_score);
    if (m_edge)
        lines += tr("The edge is how many times tougher its opponent would have to be for an even fight: %1.")
                     .arg(edgeIntervalText(*m_edge));
    setToolTip(plainToolTip(lines.join(u'\n')));
    update();
}

QSize ScoreCard::sizeHint() const
{
    return {100, 3 * fontMetrics().height() + 28};
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme::ship : theme::control);
    painter.setBrush(theme::control);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);

    const QRect room = rect().adjusted(10, 7, -10, -10);
    painter.setPen(theme::ship);
    painter.drawText(room, Qt::AlignTop | Qt::AlignRight, tr("Why?"));
    painter.setPen(theme::faint);
    painter.drawText(
        room, Qt::AlignTop,
        fontMetrics().elidedText(tr("Score against %1").arg(m_rival), Qt::ElideRight,
                                 room.width() - fontMetrics().horizontalAdvance(tr("Why?")) - 8));

    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(1.8 * font().pointSizeF());
    const bool isStalemate = m_score && m_score->isStalemate();
    QString figure = m_score ? percentText(m_score->value) : QStringLiteral("…");
    if (isStalemate)
        figure = text();
    const QPoint baseline(room.left(), room.bottom() - 13);
    if (m_score && !isStalemate) {
        painter.drawText(baseline + QPoint(QFontMetrics(large).horizontalAdvance(figure) + 8, 0),
                         marginText(*m_score));
        const QString edge = tr("edge %1").arg(m_edge ? edgeText(*m_edge) : QStringLiteral("…"));
        painter.setPen(m_edge ? theme::text : theme::faint);
        painter.drawText(QPoint(room.right() - fontMetrics().horizontalAdvance(edge), baseline.y()), edge);
    }
    painter.setFont(large);
    painter.setPen(theme::text);
    painter.drawText(baseline, figure);

    const QRectF bar(room.left(), room.bottom() - 5, room.width(), 6);
    painter.fillRect(bar, m_score ? theme::target : theme::space);
    if (!m_score)
        return;
    const auto widthOf = [&](int duels) {
        return QSizeF(bar.width() * duels / m_score->duels(), bar.height());
    };
    painter.fillRect(QRectF(bar.topLeft(), widthOf(m_score->wins + m_score->draws)), theme::faint);
    painter.fillRect(QRectF(bar.topLeft(), widthOf(m_score->wins)), theme::ship);
}

} // namespace driftlab
