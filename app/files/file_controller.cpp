#include "files/file_controller.h"

#include "files/notes_dialog.h"
#include "files/saving.h"
#include "formats/text/text_file.h"
#include "library/library.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QTextDocument>

namespace driftlab {
namespace {

constexpr qsizetype mostRecentFiles = 8;

} // namespace

/// Whole phrases for each kind, because translations cannot be glued together from words.
struct FileController::Words {
    QString shipped, open, recent, save, saveAs, notes, openTitle, saveTitle, question;
    QKeySequence openKey, saveAsKey;
};

FileController::Words FileController::wordsFor(FileKind kind)
{
    if (kind == FileKind::Preset)
        return {tr("Shipped &presets"),
                tr("&Open preset…"),
                tr("&Recent presets"),
                tr("Save preset"),
                tr("Save preset &as…"),
                tr("Preset &name and notes…"),
                tr("Open preset"),
                tr("Save preset"),
                tr("The preset “%1” has changes that are not saved."),
                Qt::CTRL | Qt::Key_O,

                Qt::CTRL | Qt::SHIFT | Qt::Key_S};
    return {tr("Shipped s&cenarios"),
            tr("Op&en scenario…"),
            tr("Recen&t scenarios"),
            tr("Sa&ve scenario"),
            tr("Save scenar&io as…"),
            tr("Scenario na&me and notes…"),
            tr("Open scenario"),
            tr("Save scenario"),
            tr("The scenario “%1” has changes that are not saved."),
            Qt::CTRL | Qt::SHIFT | Qt::Key_O,

            {}};
}

FileController::FileController(FileKind kind, Document& document, QWidget& window, QSettings& settings,
                               const Menus& menus)
    : m_kind(kind),
      m_document(&document),
      m_window(&window),
      m_settings(&settings),
      m_chooser(new QMenu(&window))
{
    const Words words = wordsFor(kind);
    QMenu& menu = kind == FileKind::Preset ? *menus.file : *menus.scenarioFiles;
    const auto add = [&](const char* name, const QString& text, const QKeySequence& key, auto slot) {
        QAction* action = addAction(menu, qPrintable(settingsKey(name)), text, key);
        connect(action, &QAction::triggered, this, slot);
        m_chooser->addAction(action);
    };
    addShippedFiles(*m_chooser);
    menu.addMenu(words.shipped)->addActions(m_chooser->actions());
    m_chooser->addSeparator();
    add("open", words.open, words.openKey, &FileController::browse);
    m_recent = menu.addMenu(words.recent);
    m_recent->setObjectName(settingsKey("recent"));
    m_chooser->addMenu(m_recent);
    add("save", words.save, {}, &FileController::save);
    add("save_as", words.saveAs, words.saveAsKey, &FileController::saveAs);
    add("notes", words.notes, {}, &FileController::editNameAndNotes);
    menu.addSeparator();
    connect(&document, &Document::saved, this, [this](FileKind saved) {
        if (saved == m_kind)
            emit announced(tr("Saved %1").arg(QDir::toNativeSeparators(m_document->path(m_kind))));
    });
    listRecentFiles();
}

void FileController::addFileAction(QMenu& menu, const QString& path, const QString& text)
{
    QAction* action = menu.addAction(menuText(text));
    action->setObjectName(path);
    // Queued, because opening a file rebuilds the menu of recent ones.
    connect(action, &QAction::triggered, this, [this, path] { open(path); }, Qt::QueuedConnection);
}

void FileController::addShippedFiles(QMenu& menu)
{
    menu.setToolTipsVisible(true);
    for (const QString& path : shippedFiles(m_kind)) {
        std::visit(
            [&](const auto& file) {
                addFileAction(menu, path, QString::fromStdString(file.name));
                menu.actions().constLast()->setToolTip(
                    Qt::convertFromPlainText(QString::fromStdString(file.notes), Qt::WhiteSpaceNormal));
            },
            loadFile(path));
    }
}

void FileController::restore()
{
    const QString first = shippedFiles(m_kind).constFirst();
    const QString last = m_settings->value(settingsKey("last"), first).toString();
    try {
        m_document->open(last, loadFile(last, m_kind));
    } catch (const Refusal& refusal) {
        m_document->open(first, loadFile(first));
        emit announced(refusal.message());
    }
}

bool FileController::adopt(const QString& path, FileContents contents)
{
    m_document->commitPendingEdit();
    const bool hadChanges = m_document->isModified(m_kind);
    const bool endsPin = m_kind == FileKind::Preset && !m_document->isOpen(m_kind, path);
    if (!mayDiscard() || (endsPin && !mayDiscardPin()))
        return false;
    // The answer may have been to save over this very file, which leaves what was read out of date.
    const bool justSaved = hadChanges && !m_document->isModified(m_kind) && m_document->isOpen(m_kind, path);
    if (!justSaved)
        m_document->open(path, std::move(contents));
    noteRecent(m_document->path(m_kind));
    return true;
}

void FileController::open(const QString& path)
{
    if (auto contents = loadOrExplain(m_window, path, m_kind))
        adopt(path, std::move(*contents));
}

void FileController::browse()
{
    const QString path = QFileDialog::getOpenFileName(m_window, wordsFor(m_kind).openTitle, startFolder(),
                                                      tr("Driftlab files (*.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool FileController::mayDiscard()
{
    // If the sliders hold only the file's own values, the pinned ones come back to be asked about.
    const auto& pin = m_document->pin();
    if (m_kind == FileKind::Preset && pin && pin->isSwapped && !m_document->isModified(m_kind))
        m_document->swapWithPin();
    if (!m_document->isModified(m_kind))
        return true;
    QMessageBox box(QMessageBox::NoIcon, wordsFor(m_kind).saveTitle,
                    wordsFor(m_kind).question.arg(m_document->name(m_kind).left(80)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileController::mayDiscardPin()
{
    if (!m_document->hasUnsavedPin())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Save the pinned values"),
                    tr("Values that you swapped out of the sliders are pinned, and they are not saved."),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Save)->setText(tr("Save them as…"));
    box.setDefaultButton(QMessageBox::Save);
    if (const int answer = box.exec(); answer != QMessageBox::Save)
        return answer == QMessageBox::Discard;
    const auto write = [this](const QString& path) {
        m_document->savePinAs(path);
        addToRecent(path);
    };
    return !exportFile(m_window, tr("Save the pinned values"), tr("Driftlab files (*.json)"),
                       suggestedPath(QStringLiteral(" pinned")), write)
                .isEmpty();
}

bool FileController::save()
{
    m_document->commitPendingEdit();
    const QString path = m_document->path(m_kind);
    if (isShipped(path))
        return saveAs();
    const bool mayWrite =
        !hasChangedSince(path, m_document->baseDigest(m_kind)) ||
        confirmLoss(
            m_window,
            tr("%1 has changed on disk since your edits began.").arg(QFileInfo(path).fileName().simplified()),
            tr("Saving over it loses that change. To keep both, cancel and save under another name."),
            tr("Overwrite"));
    return mayWrite && saveTo(path);
}

bool FileController::saveAs()
{
    m_document->commitPendingEdit();

    const QString path =
        askWhereToSave(m_window, wordsFor(m_kind).saveTitle, tr("Driftlab files (*.json)"), suggestedPath());
    return !path.isEmpty() && saveTo(path);
}

bool FileController::saveTo(const QString& path)
{
    try {
        m_document->save(m_kind, path);
    } catch (const Refusal& refusal) {
        return confirm(m_window, tr("The file was not saved."), refusal.message(), tr("Save elsewhere…")) &&
               saveAs();
    }
    noteRecent(m_document->path(m_kind));
    return true;
}

void FileController::editNameAndNotes()
{
    NotesDialog dialog(m_document->name(m_kind), m_document->notes(m_kind), m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_document->setNameAndNotes(m_kind, dialog.name(), dialog.notes());
}

void FileController::noteRecent(const QString& path)
{
    m_settings->setValue(settingsKey("last"), path);
    if (!isShipped(path))
        addToRecent(path);
}

void FileController::addToRecent(const QString& path)
{
    QStringList paths = m_settings->value(settingsKey("recent")).toStringList();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings->setValue(settingsKey("recent"), paths.mid(0, mostRecentFiles));
    listRecentFiles();
}

void FileController::listRecentFiles()
{
    m_recent->clear();
    for (const QString& path : m_settings->value(settingsKey("recent")).toStringList())
        addFileAction(*m_recent, path, QDir::toNativeSeparators(path));
    m_recent->setEnabled(!m_recent->isEmpty());
}

QString FileController::settingsKey(const char* name) const
{
    return (m_kind == FileKind::Preset ? QStringLiteral("preset/") : QStringLiteral("scenario/")) +
           QString::fromLatin1(name);
}

QString FileController::suggestedPath(const QString& ending) const
{
    return QDir(startFolder())
        .filePath(QFileInfo(m_document->path(m_kind)).completeBaseName() + ending + QStringLiteral(".json"));
}

QString FileController::startFolder() const
{
    const QStringList recent = m_settings->value(settingsKey("recent")).toStringList();
    return recent.isEmpty() ? QDir::currentPath() : QFileInfo(recent.first()).path();
}

std::optional<FileContents> loadOrExplain(QWidget* parent, const QString& path,
                                          std::optional<FileKind> expected)
{
    try {
        return loadFile(path, expected);
    } catch (const Refusal& refusal) {
        showProblem(parent, FileController::tr("The file was not opened."), refusal.message());
        return std::nullopt;
    }
}

} // namespace driftlab
