#pragma once

#include "ui/common/session.h"

class QWidget;

namespace periplus::ui {

/// Asks for a format and some years, and then exports the diary.
void askToPublish(Session& session, QWidget* parent);
/// Asks where, and then saves the map as it stood at a moment.
void askToSaveMap(Session& session, const Moment& moment, QWidget* parent);

/// Asks where to save, beside the campaign at first. The first ending is the usual one.
void askWhere(const Session& session, QWidget* parent, const QString& title,
              const QStringList& endings, const std::function<void(const Path&)>& save);

} // namespace periplus::ui
