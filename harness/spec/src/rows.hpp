// Finds the alternative that a row takes.
#pragma once

#include <algorithm>
#include <cstddef>

#include "mahjong/spec/input.hpp"

namespace mahjong::spec {

// Returns null if the row's type selects no form.
inline const Repeat::Form* form_at(const Model& model, const Input& input, std::size_t repeat,
                                   std::size_t row) {
  const Repeat& rows = model.repeats[repeat];
  if (!rows.type) return rows.forms.data();
  const auto form = std::ranges::find(rows.forms, input.columns[*rows.type][row], &Repeat::Form::label);
  return form == rows.forms.end() ? nullptr : &*form;
}

// Returns form_at() for a row that has only its type so far, and marks what that form lacks as absent.
inline const Repeat::Form* begin_form(const Model& model, Input& input, std::size_t repeat, std::size_t row) {
  const Repeat::Form* const form = form_at(model, input, repeat, row);
  for (const Repeat::Form& other : model.repeats[repeat].forms) {
    if (form == nullptr || &other == form) continue;
    for (const Item& item : other.items) {
      const auto is_same = [&](const Item& own) { return own.kind == item.kind && own.id == item.id; };
      if (std::ranges::any_of(form->items, is_same)) continue;
      if (item.kind == Item::Kind::variable) input.columns[item.id].resize(row + 1, absent);
      if (item.kind == Item::Kind::repeat) input.starts[item.id].resize(row + 2, input.rows(item.id));
    }
  }
  return form;
}

}  // namespace mahjong::spec
