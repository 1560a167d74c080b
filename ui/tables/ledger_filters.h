#pragma once

#include "ui/common/session.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace periplus::ui {

/// The boxes that choose a part of the ledger.
class LedgerFilters : public QWidget {
    Q_OBJECT

public:
    LedgerFilters();

    /// Offers what the campaign has now, and keeps what was chosen. It emits no signal.
    void offer(const Game& game);
    LedgerFilter filter() const;
    bool showsQuietSeasons() const;

Q_SIGNALS:
    void edited();

private:
    QComboBox* addBox(const QString& name);

    QComboBox* arm_;
    QComboBox* kingdom_;
    QComboBox* fleet_;
    QComboBox* leader_;
    QComboBox* class_;
    QComboBox* from_;
    QComboBox* to_;
    QCheckBox* quiet_;
};

} // namespace periplus::ui
