// Follows main.ts into a page that the user has permitted, as that page loads.
void globalThis.dawgleContent?.showPanelIfWanted();
