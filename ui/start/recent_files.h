#pragma once

#include "core/formats/files.h"

#include <QString>

namespace periplus::ui {

/// A campaign as the start page shows it, without opening it.
struct RecentFile {
    QString path;
    QString title;
    QString standing;
};

/// The latest first, less any that are gone.
std::vector<RecentFile> recentFiles();
void remember(const RecentFile& file);

/// A name that no file has yet, in the folder where the player keeps his campaigns.
QString freshCampaignPath(const QString& title, const QString& ending = ".periplus");
QString campaignFolder();
void setCampaignFolder(const QString& folder);

inline bool isEncounterFile(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

inline Path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace periplus::ui
