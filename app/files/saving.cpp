#include "files/saving.h"

#include "formats/text/text_file.h"
#include "shell/actions.h"

#include <QBuffer>
#include <QFileDialog>
#include <QImage>

namespace driftlab {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& filter,
                       const QString& suggestedPath)
{
    const QFileInfo suggested(suggestedPath);
    QFileDialog dialog(parent, title, suggested.isAbsolute() ? suggested.path() : QString(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

QString exportFile(QWidget* parent, const QString& title, const QString& filter, const QString& suggestedPath,
                   const std::function<void(const QString&)>& write)
{
    const QString path = askWhereToSave(parent, title, filter, suggestedPath);
    if (path.isEmpty())
        return {};
    try {
        write(path);
        return QCoreApplication::translate("Saving", "Saved %1").arg(QDir::toNativeSeparators(path));
    } catch (const Refusal& refusal) {
        showProblem(parent, QCoreApplication::translate("Saving", "The file was not saved."),
                    refusal.message());
        return {};
    }
}

void writePng(const QString& path, const QImage& image)
{
    QBuffer png;
    image.save(&png, "PNG");
    writeAtomically(path, png.data().toStdString());
}

} // namespace driftlab
