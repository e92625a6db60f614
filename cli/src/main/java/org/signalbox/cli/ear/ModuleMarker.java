package org.signalbox.cli.ear;

/** An EJB that does nothing. It lets a jar of CDI beans be a module, which must hold an EJB. */
public class ModuleMarker {}
