#pragma once

#include "ui/common/session.h"

#include <QListWidget>
#include <QPushButton>

namespace periplus::ui {

/// A note's photographs, while it is being written. It hides while it is empty.
class PhotographStrip : public QListWidget {
    Q_OBJECT

public:
    PhotographStrip(Session& session, std::vector<int> stored);

    /// They are read on another thread.
    void add(const QStringList& paths);
    /// Adds the files that were dropped on a window.
    void add(const QMimeData& dropped);
    bool isReading() const { return reading_ > 0; }

    const std::vector<int>& stored() const { return stored_; }
    const std::vector<Photograph>& added() const { return added_; }

    QPushButton* makeAddButton();
    QPushButton* makeDropButton();

Q_SIGNALS:
    void failed(const QString& cause);
    /// All that were being read have been.
    void settled();

private:
    void refresh();

    Session& session_;
    std::vector<int> stored_;
    std::vector<Photograph> added_;
    int reading_ = 0;
};

} // namespace periplus::ui
