import type { Page } from '@playwright/test';
import { dialog } from './room';

/** The list editor's ticked rows, each as what its boxes hold: "año AÑO twelve months". */
export function listRows(page: Page) {
  return dialog(page)
    .locator('tbody tr:has(input:checked)')
    .evaluateAll((rows) =>
      rows.map((row) =>
        Array.from(row.querySelectorAll<HTMLInputElement>('.cell input'), ({ value }) => value)
          .join(' ')
          .trim(),
      ),
    );
}

export const cellBox = (page: Page, name: string) => dialog(page).getByRole('textbox', { name, exact: true });
