#pragma once

#include "core/chronicle/words.h"
#include "ui/common/session.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace periplus::ui {

/// Reads the present value of a field.
template <class T>
using Field = std::function<T()>;

template <class T>
using Choices = std::vector<std::pair<std::string, T>>;

/// Labelled fields in a column. Each field's object name is its label.
class Fields : public QWidget {
    Q_OBJECT

public:
    Fields();

    Field<std::string> text(const QString& name, std::string_view value = {});
    Field<int> number(const QString& name, int value, int least, int most);
    Field<bool> tick(const QString& name, bool value = false);
    /// A list in which any number can be ticked.
    Field<std::vector<ShipId>> ships(const QString& name, const Campaign& state, const Fleet& fleet,
                                     const std::vector<ShipId>& ticked);

    template <class T>
    Field<T> choice(const QString& name, Choices<T> choices, T value = {}) {
        auto* box = new QComboBox;
        for (const auto& [words, meaning] : choices) {
            box->addItem(qs(words));
            if (meaning == value) box->setCurrentIndex(box->count() - 1);
        }
        connect(box, &QComboBox::currentIndexChanged, this, &Fields::edited);
        add(name, box);
        return
            [box, choices] { return choices.empty() ? T{} : choices[box->currentIndex()].second; };
    }

    template <NamedEnum E>
    Field<E> choice(const QString& name, E value) {
        Choices<E> choices;
        for (const E each : valuesOf<E>()) choices.emplace_back(capitalised(wordFor(each)), each);
        return choice(name, choices, value);
    }

Q_SIGNALS:
    void edited();

private:
    void add(const QString& name, QWidget* field);

    QFormLayout* layout_;
};

/// A dialog that builds one action. While the action is not allowed, it says why.
class Form : public QDialog {
public:
    Form(Session& session, const std::string& title, QWidget* parent);

    Fields& fields() { return *fields_; }

    /// Opens the form, which deletes itself when it closes.
    void ask(const QString& verb, const std::function<Action()>& build);

private:
    Session& session_;
    Fields* fields_;
};

} // namespace periplus::ui
