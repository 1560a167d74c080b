#include "ui/start/recent_files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace periplus::ui {

std::vector<RecentFile> recentFiles() {
    std::vector<RecentFile> files;
    for (const QVariant& entry : QSettings().value("recent").toList()) {
        const QStringList parts = entry.toStringList();
        if (parts.size() == 3 && QFileInfo::exists(parts[0]))
            files.push_back({parts[0], parts[1], parts[2]});
    }
    return files;
}

void remember(const RecentFile& file) {
    constexpr int most = 8;
    QVariantList entries{QVariant(QStringList{file.path, file.title, file.standing})};
    for (const auto& [path, title, standing] : recentFiles())
        if (path != file.path && entries.size() < most)
            entries << QVariant(QStringList{path, title, standing});
    QSettings().setValue("recent", entries);
}

QString campaignFolder() {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return QSettings().value("folder", documents.filePath("Periplus")).toString();
}

void setCampaignFolder(const QString& folder) {
    QSettings().setValue("folder", folder);
}

QString freshCampaignPath(const QString& title, const QString& ending) {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|])");
    const QString name = QString(title).replace(unsafe, " ").simplified().left(60);
    const QDir folder(campaignFolder());
    QString path = folder.filePath(name + ending);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(name + ' ' + QString::number(number) + ending);
    return path;
}

} // namespace periplus::ui
