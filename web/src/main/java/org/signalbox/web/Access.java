package org.signalbox.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerRequestFilter;
import jakarta.ws.rs.container.ContainerResponseContext;
import jakarta.ws.rs.container.ContainerResponseFilter;
import jakarta.ws.rs.container.DynamicFeature;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.FeatureContext;
import jakarta.ws.rs.core.UriInfo;
import java.util.Map;
import org.signalbox.engine.access.Audit;
import org.signalbox.engine.payload.JsonText;

/** Gives each resource method its role check, and each that changes something its audit entry. */
@ApplicationScoped
public class Access implements DynamicFeature {
  /** A reply up to this size is part of the outcome. */
  private static final int SHORT_REPLY = 240;

  @Inject private Caller caller;
  @Inject private Audit audit;

  @Override
  public void configure(ResourceInfo resource, FeatureContext context) {
    if (resource.getResourceClass() == SessionResource.class) {
      return;
    }
    boolean sending = resource.getResourceMethod().isAnnotationPresent(Sending.class);
    context.register(new RoleCheck(caller, sending));
    if (!sending) {
      context.register(new Auditor(caller, audit));
    }
  }

  private record RoleCheck(Caller caller, boolean sending) implements ContainerRequestFilter {
    @Override
    public void filter(ContainerRequestContext request) {
      Role role = caller.role();
      if (!role.may(request.getMethod(), sending)) {
        request.abortWith(role.refusal().toResponse(Map.of()));
      }
    }
  }

  private record Auditor(Caller caller, Audit audit) implements ContainerResponseFilter {
    @Override
    public void filter(ContainerRequestContext request, ContainerResponseContext response) {
      if (Login.onlyReads(request.getMethod()) || request.getMethod().equals("OPTIONS")) {
        return;
      }
      UriInfo uri = request.getUriInfo();
      String query = uri.getRequestUri().getQuery();
      String action =
          request.getMethod() + " /" + uri.getPath() + (query == null ? "" : "?" + query);
      boolean succeeded = response.getStatus() < 400;
      audit.record(caller.name(), action, succeeded, outcome(response, succeeded));
    }

    private static String outcome(ContainerResponseContext response, boolean succeeded) {
      if (!(response.getEntity() instanceof byte[] reply)) {
        return succeeded ? "OK" : String.valueOf(response.getStatus());
      } else if (succeeded) {
        return reply.length > SHORT_REPLY ? "OK" : "OK " + new String(reply, UTF_8);
      }
      return response.getStatus()
          + " "
          + JsonText.parse(reply).asJsonObject().getString("detail", "");
    }
  }
}
