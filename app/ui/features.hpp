// The features of the window. Each function adds its panels, actions and services to the workbench.
#pragma once

namespace dapple {

struct Lab;

void addBasicActions(Lab& lab);
void addShaderInput(Lab& lab);
void addSceneFiles(Lab& lab);
void addPlaybackActions(Lab& lab);
void addTimelinePanel(Lab& lab);
void addRecovery(Lab& lab);
void addExamples(Lab& lab);
void addScenePanel(Lab& lab);
void addStackPanel(Lab& lab);
void addCapture(Lab& lab);
void addHotReload(Lab& lab);
void addCodeEditor(Lab& lab);
void addShaderActions(Lab& lab);
void addWebShaders(Lab& lab);
void addProblemsPanel(Lab& lab);
void addInspectionViews(Lab& lab);
void addInspectionActions(Lab& lab);
void addThumbnails(Lab& lab);
void addPerformancePanel(Lab& lab);
void addHelpSheet(Lab& lab);

/// Adds them all. Tabs and menu items appear in this order.
inline void addFeatures(Lab& lab) {
    addBasicActions(lab);
    addShaderInput(lab);
    addSceneFiles(lab);
    addPlaybackActions(lab);
    addExamples(lab);
    addScenePanel(lab);
    addStackPanel(lab);
    addTimelinePanel(lab);
    addCapture(lab);
    addHotReload(lab);
    addCodeEditor(lab);
    addShaderActions(lab);
    addWebShaders(lab);
    addInspectionViews(lab);
    addInspectionActions(lab);
    addThumbnails(lab);
    addProblemsPanel(lab);
    addPerformancePanel(lab);
    addHelpSheet(lab);
    addRecovery(lab);  // Last, so that it sees what the other services have changed.
}

}  // namespace dapple
